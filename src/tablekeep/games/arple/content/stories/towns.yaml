site: manor
details:
  - Two stools face each other, so that each clerk could watch the other.
  - Every jar on the shelf has a line inked on it at the level of the jam.
  - One chair is under a sheet, and has been saved for an occasion that this is not.
  - Shirts hang in a row with their arms down, like a meeting that has gone badly.
  - Trunks are piled in the corner, labelled for places that nobody went to.
  - A board of bells hangs here, each named for a room. The one marked “Coal” is trembling.
  - A stuffed bear holds a tray of visiting cards. It has been more in society than you have.
  - Some washing-up has been left to soak, by the look of it under a previous government.
plots:
  - name: The fire insurance
    villains: [Duellist, Black knight, Guild assassin, Hired blade, Footpad]
    minions: [Hired blade, Footpad, Bailiff’s mastiff, Press-gang bosun, Tavern brawler]
    phrases:
      villain_given: $woman
      villain: $villain_given [[Family names]]
      site: the <Phoenix|Salamander|Provident|Bucket> <Office|House>
      title: <A Burning Concern|The Premium|Sparks Fly Upward> in $town
      blurb: The fire brigade is very prompt. Sometimes it is there before the fire.
      villain_look: She has no eyebrows, and a brass helmet polished thin.
      trouble: Every third house is a black gap. The others have a tin badge over the door, and
        their owners are thin from paying for it.
      patron_role: the thatcher
      request: “I should be glad of the work, but I’ve done the same roof four times. It’s $villain
        and her brigade, at $site. I missed a payment, and today a man came and measured my house.”
      truth: $villain lost her sister in a fire while $town stood and watched, having voted against
        buying buckets. She founded the brigade, and when the subscriptions fell off she lit one
        small shed as a reminder. Her men have found that it pays, and she no longer counts.
      gossip: “She was a heroine once. Went round with a tin for years. Then people stopped giving,
        there being no fires, and then there were.”
      hint: “It was her sister Annis, in the old chandlery. We’d voted down the buckets that spring,
        to save fourpence. Nobody’s said the name to her since. We’d be ashamed.”
      approach: $Site is the only building in its street, now. It has a slate roof, and a smell of
        lamp oil that makes your eyes run.
      signs:
        - A row of fire buckets hangs here. They are full of kindling.
        - A street plan is pinned up, with some houses marked in red and dated next week.
        - A crate of tin badges stands open, beside a crate of tinderboxes from the same maker.
      clue_title: A page from the vestry minutes
      clue: Proposed, that the parish buy twelve buckets. Against, all. (Pinned to it is a scorched
        hair ribbon, and a note.) Annis, I will make them care about it if I have to burn down every
        house they have.
      lair: The engine stands gleaming among barrels of oil. $villain is sitting on one, striking a
        flint and watching the sparks go out.
      speech: “Do you know how fast a staircase goes?” she asks. “Nobody does. Show them, lads.”
      fall: The helmet rolls away across the floor. $villain lies among the barrels, with the flint
        still in her fist.
      force: Stamp on the flint, and call the watch
      force_text: The watch comes as soon as it is sure that you have won.
      mercy: Ask what Annis would have said
      mercy_text: Her hand opens. “She’d have said, who’s upstairs in all those houses?” She tells you
        where tonight’s fuse is laid, and you are in time.
      force_ending: The brigade is wound up, and the engine sold. $town saves fourpence a year, and
        is lucky for quite a long while.
      mercy_ending: The vestry meets, and buys twelve buckets without looking at one another. Each
        has ANNIS painted on it, and they are always full.
  - name: The man who bought the hours
    villains: [Company weaver, Clockwork doorman, Hedge witch, Expelled student, Grave robber]
    minions: [Clockwork doorman, Chimney imp, Hired blade, Footpad, Sewer rat]
    phrases:
      family: "[[Family names]]"
      villain: Doctor $man $family
      child: $woman
      day: <Tuesday|Wednesday|Thursday>
      site: $family House
      title: <The Missing $day|A Week of Six Days|Early Closing> in $town
      blurb: Somebody has been stealing ${day}s, and the town is getting old too fast.
      villain_look: He wears five watches, and has not wound himself in days.
      trouble: There has been no $day here since spring. People go to bed the night before, and wake
        the morning after, a day older and with the milk turned.
      patron_role: the market clerk
      request: “$day was market day. We’re ruined, and I’ve missed a birthday. Every clock in the
        place leans towards $site, and $villain won’t come to the door.”
      truth: $villain was told that his daughter $child had a month to live. He has built an engine
        that takes one day a week from everyone in $town and gives it to her. She has spent all
        that time in one room, being kept safe, and would like to go outside.
      gossip: “He mended clocks, and was pleasant enough. He had a little girl who used to wave from
        the window. Come to think of it, she still does.”
      hint: “He bought cough mixture for $child all winter, and then he stopped, and bought brass. She
        dropped me a note from the window. All it said was, is the fair still on?”
      approach: You can hear $site from the end of the street. It ticks. The ivy on it has grown
        forty feet since spring.
      signs:
        - Jars line a shelf, each with a date. In one of them it is raining.
        - A brass pipe runs along the wall. You put your ear to it, and hear a market.
        - A child’s drawing of a roundabout has been pinned up, and a draught-excluder laid under it.
      clue_title: A note in crayon
      clue: Dear Papa, thank you for all the ${day}s. They are very nice but they are all in this room.
        I would swap the lot for one Saturday with the fair in it. Do not be cross. $child.
      lair: A pendulum the size of a door swings through the room. Behind glass, a small girl is doing
        a jigsaw for the thousandth time. $villain picks up a spanner.
      speech: “You were not using them,” he says. “I watched. None of you did anything with them.”
      fall: $villain falls against the works, and his watches stop one after another. The girl taps
        on the glass.
      force: Stop the pendulum
      force_text: Twenty ${day}s go off at once. When the noise of markets dies away, the glass room
        is open, and the girl has gone to sit by her father.
      mercy: Let $child say what she wants
      mercy_text: She says it, and he has to listen, being unable to get up. Then he tells you which
        lever it is, and asks if someone would find her coat.
      force_ending: $town has three weeks of $day, and is sick of it. The shutters of $site stay
        closed, and people cross the road there without saying why.
      mercy_ending: $child goes to the fair, and is sick on the roundabout. Afterwards people from
        $town take to calling at $site, with an afternoon that they can spare.
