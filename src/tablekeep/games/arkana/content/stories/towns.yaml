site: manor
details:
  - A mirror on the wall is a few seconds slow.
  - A carpet has been nailed down at all four corners, and is still trying.
  - A cage holds a small cloud, and a dish of water.
  - A row of bills is spiked on a nail. The lowest is on clay.
  - A stuffed crocodile hangs from the beam. It is holding its breath.
  - A pot plant turns to watch you, and then pretends that it was the light.
  - A clock here has one hand, which points at whoever is lying.
  - There is a mousehole in the skirting, with a very small ward drawn round it.
plots:
  - name: The dream pawnshop
    villains: [Fairground mesmerist, Hired duellist, Rooftop poisoner, Cutpurse, Giant rat]
    minions: [Cutpurse, Night watchman, Giant rat, Hired duellist, Veteran]
    phrases:
      villain_given: $man
      villain: $villain_given <Poppyhead|Softly|the Obliging>
      site: the House of <Three Moons|Pledges|the Brass Pillow>
      title: <Unredeemed|The Small Hours|Nothing to Wake For> in $town
      blurb: A pawnbroker lends on dreams, and a whole town has stopped having them.
      villain_look: A soft grey man, with eyes like thumbprints.
      trouble: Nobody is whistling. People do their work, eat, and sit facing the wall until it is time
        for bed. The children are playing at queueing.
      patron_role: the midwife
      request: “It was a hard winter, and $villain gave good money for dreams. Now he won’t sell them
        back. They’re all at $site. Yesterday I delivered a baby, and nobody had any plans for it.”
      truth: $villain pawned his own dream as a boy, to the previous owner, and it was lost in the
        stock. He took over the business to look for it, and has been through four thousand. It is
        the one that he uses as a doorstop, and is about keeping ducks.
      gossip: “He was the shop boy there, and a merry little thing. Always down at the pond. Then one
        day he wasn’t, and he got on very well.”
      hint: “He’s looking for his own, you know. Pledged it at nine, for his mother’s rent. It was in a
        green bottle, and it quacked. I’ve seen one like it holding his door open.”
      approach: Three brass moons hang over the door of $site. The windows are barred on the inside,
        and things are bumping softly against the glass.
      signs:
        - A shelf of bottles is labelled “Flying”. A much longer one is labelled “Showing Them All”.
        - A dream has been spilt here. For one step you are a bishop, and have no trousers on.
        - A heap of corks lies by a chair, where someone has sat up sniffing each and saying no.
      clue_title: A pawn ticket, forty years old
      clue: Received of $villain_given, aged nine, one dream, small, of ducks. Green bottle. Lent,
        fourpence. (On the back, in another hand) Shelves full. Have used it for the door.
      lair: Bottles go up into the dark, each with a little weather in it. The door is propped open with
        a green one. $villain comes down a ladder, corkscrew in hand.
      speech: “You have some, I can smell them,” he says. “It may be one of yours. Hold still.”
      fall: $villain slides down the shelves and sits. He does not seem to mind. He has not minded
        anything for forty years.
      force: Smash the bottles
      force_text: It takes an hour, and you are by turns a queen, a horse and late for an examination.
      mercy: Hand him the doorstop
      mercy_text: He draws the cork, and there is a small quack. “Oh,” he says. “Khaki ones.” He gives
        you the keys without looking round.
      force_ending: Everyone in $town gets a dream back, if not their own. The priest has gone to sea,
        and a very old woman wants to be a drummer.
      mercy_ending: The dreams go home by the ticket, and $town is noisy by breakfast. There is a man
        down at the pond now, covered in feathers, who cannot be got to talk about money.
  - name: The shadow
    villains: [Hired duellist, Weeping shade, Rooftop poisoner, Cutpurse, Crawling hand]
    minions: [Cutpurse, Weeping shade, Giant rat, Rooftop poisoner, Hired duellist]
    phrases:
      villain: the <Other|Late-Afternoon|Long> $patron_given
      site: <Sundial|Gloaming|Shutter> House
      title: <Noon All Day|A Shadow of Yourself|The Walkout> in $town
      blurb: The shadows have walked out, and their leader has taken a house.
      villain_look: Flat, black, and a good deal taller than the original.
      trouble: It takes you a moment to see what is wrong. The sun is out, the houses have shadows,
        and the people do not. They keep missing the ground with their feet.
      patron_role: the magistrate
      request: “Mine went first, and talked the others round. It has taken $site, in my name, and goes
        about as $villain. Without them we are fading. I can read through my hand.”
      truth: The magistrate once longed to dance, and gave it up for the law. The shadow did not. After
        thirty years of lying under a desk it has left, and has taken the others with it. It would
        come back for one evening a week.
      gossip: “I cannot think what it wants. It had a steady position. I did sometimes notice its foot
        tapping.”
      hint: “$patron_given was the best dancer in the valley, before the law. Sold me the shoes. That
        shadow used to stop at my window and look at them, and have to be dragged on.”
      approach: Every blind is down at $site, and every lamp is lit. Across the blinds go a great many
        people who are not inside.
      signs:
        - A child’s shadow is on the wall here, doing a rabbit.
        - Footprints are chalked on the floor, with numbers and arrows.
        - Your own shadows have stopped to read a leaflet, and have to be called.
      clue_title: A list of demands
      clue: No more being trodden on. No more noon. (These are crossed out, as bargaining points. At the
        bottom, pressed very hard) Thursdays. Only Thursdays. We were so good at it.
      lair: A hundred shadows are going round the walls in three-four time, with no music. One peels
        itself off the plaster, and is $villain.
      speech: It has no voice. It bows, draws the shadow of a sword, and makes it clear that this is
        your dance.
      fall: $Villain lies on the floor, which it had hoped never to do again.
      force: Roll it up, and fetch a needle
      force_text: It is sewn back on with double thread. The others go home by themselves, along the
        bottoms of walls.
      mercy: Promise it Thursdays
      mercy_text: You give your word on the magistrate’s behalf. It gets up, dusts off its knees, and
        goes ahead of you all the way, turning at the corners.
      force_ending: Everyone in $town is solid again. The magistrate’s shadow does exactly what the
        magistrate does, a fraction late, like a servant under notice.
      mercy_ending: $patron_given is furious, and goes to buy back the shoes. The court of $town does
        not sit on Friday mornings now, and sentences are lighter.
