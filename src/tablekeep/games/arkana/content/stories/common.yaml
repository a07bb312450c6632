reward: 30
award: 1
table-odds-ratio: 2.4
first-aid-health: 2
search-check: AWA (+20)
tables: {treasure: Treasure, hoard: Hoards, gift: Supplies}
phrases:
  man: <Aldric|Bedwyr|Cadoc|Eirik|Gorlas|Hrolf|Ivo|Madoc|Ragnall|Tancred|Urien|Yorath>
  woman: <Aslaug|Branwen|Creirwy|Elspeth|Gunnora|Hild|Isaude|Morwen|Rhian|Sunniva|Thyra|Ysolt>
  town: <Heron|Ember|Thistle|Otter|Rook|Star|Withy|Amber|Hart><wick|ford|mere|gate|holm|combe|stead>
  inn: the <Sleeping Wyvern|Moon and Ladle|Seventh Son|Wizard’s Elbow|Salamander|Two Left Boots|Patient Griffin|Cup and Comet>
  patron_given: "[[Given names]]"
  patron: $patron_given [[Bynames]]
  witness_given: "[[Given names]]"
  witness: $witness_given [[Bynames]]
  keeper_given: "[[Given names]]"
  keeper: $keeper_given [[Bynames]]
  pay: $reward coins
  town_look:
    - $town is built inside the ribs of something, and finds them handy for washing lines.
    - A wizard once blessed $town with eternal spring. It has been mud ever since.
    - $town has a wall on the side from which it was last attacked.
    - The statue in the square at $town is of whoever is passing. Today it has your nose.
    - $town lies at the meeting of two roads, and lives by giving directions.
    - A prophecy says that a king will come out of $town, so all the children are insufferable.
    - The lamps of $town light themselves at dusk. The lamplighter still goes round, to be thanked.
    - $town stands on stilts, against a flood that was foretold with the wrong date.
    - There is a sword in a stone at $town. They tie the goat to it.
    - A star once fell on $town, and you are not there five minutes before you are sold a piece.
  meeting:
    - $patron, $patron_role, has had your coming from a fortune-teller, and is at $inn with the
      drinks already poured.
    - At $inn, $patron, $patron_role, looks over your weapons like someone buying a horse.
    - $patron, $patron_role, sits down at your table in $inn, and moves the candle to see you better.
    - A card in the window of $inn says HEROES WANTED, NO BARDS. You are directed to $patron,
      $patron_role.
    - You have got as far as the stable of $inn when $patron, $patron_role, takes hold of your sleeve.
  offer:
    - The fee is $pay, from five different reigns.
    - They have raised $pay, mostly by dredging the wishing well.
    - There will be $pay for you, and a song, unless you would rather not.
    - A bag of $pay is put on the table, with a hand kept on it.
  lurker_warning:
    - “And something nasty has settled by the $avoidable_room. You needn’t go near it.
      There’s a way round.”
    - “Keep clear of the $avoidable_room, if you can. The last lot went to look, when they might have
      gone round.”
    - “There are two ways through, and one is by the $avoidable_room. Take the other.”
  keepsake_found:
    - Just inside lies $keepsake, which you pick up.
    - You nearly tread on $keepsake, and take it with you.
    - Someone has left $keepsake here, and left quickly. You find room for it.
  keeper_rebuff:
    - $keeper_given touches iron, and asks whether you were going to buy that.
    - “Names carry,” says $keeper_given, with a look at the chimney, and will say no more.
    - $keeper_given has suddenly very little of the language.
  secret_missed:
    - You press everything that sticks out. Some of it is slugs.
    - You try “open” in three languages. The wall has heard them all.
  secret_found:
    - Your shadow falls on the wall, and goes a little way in. You follow it.
    - A line of ants walks up to the wall and does not stop. You find the edge with a knife.
    - One stone is warm. It sighs when you lean on it, and takes its neighbours with it.
  clue_found:
    - Something written has been left here, face down, as if it had been staring.
    - A moth is walking up and down on some writing, and moves aside to let you read.
    - Under a flat stone is something that was hidden by a person who hoped it would be found.
  homecoming:
    - The smoke of $town is a fine thing to see. At $inn, money is changing hands over your return.
    - A child on the roof of $inn shouts that you are coming, and then how many of you.
    - You come into $town at lamp-lighting. $patron_given has kept a table at $inn, and has had to
      be firm about it.
  payment:
    - $patron_given pays the $pay, and bites the last one for you, to save you the trouble.
    - $patron_given pushes $pay across the table, and seems lighter by more than that.
    - You get your $pay, and are advised not to spend the green ones after dark.
  defeat:
    - At $inn they keep your table for a week. Then $patron_given turns the card in the window
      round again.
    - There is a song about you in $town. It is short, and is used to get children to bed.
variants:
  lock:
    - lock_text: The door ahead is sealed with a ring of blue flame, which is being fed from elsewhere.
      release_text: A candle burns blue in a saucer, with its flame leaning hard towards something.
      release_choice: Pinch out the blue candle
      released: It says a short word, and goes out. A long way off, a lock cools with a ping.
    - lock_text: The door ahead is tied shut with one red thread, and might as well be a cliff.
      release_text: A red thread comes in along the floor, and is tied off here in a bow.
      release_choice: Undo the bow
      released: The thread runs away like a mouse. Somewhere a door lets out its breath.
    - lock_text: The door ahead has a brass face, fast asleep with the bolt in its teeth.
      release_text: A brass bell hangs here, with a label that says “Ring for door”.
      release_choice: Ring the brass bell
      released: Far off, something wakes with a snort, says “Wha?”, and drops a bolt.
  witness:
    - witness_role: a goatherd
      witness_look: Has come to look at things sideways, from the company.
      rumour: “My nanny goat walks into a wall at $site and comes out fatter. There’s a door. She’s
        left hair on it.”
      secret_known: A tuft of goat hair is caught in the solid wall, as $witness_given promised. You
        pull it, and the wall comes too.
    - witness_role: a failed magician
      witness_look: Still wears the hat, and keeps sandwiches in it.
      rumour: “There’s a hidden door at $site. I know because it’s the only spell I ever saw through.
        Look for the stone with no shadow.”
      secret_known: One stone casts no shadow. $witness_given was right for once, and it opens.
    - witness_role: a sleepwalker
      witness_look: Has very worn slippers, and a label round the neck saying where to return them.
      rumour: “I woke up at $site once, in a room with no door. I got out by a bit of wall with three
        moons on it. You press the thin one.”
      secret_known: Here are the three moons that $witness_given dreamed of. You press the thin one,
        and the wall yawns.
    - witness_role: a mapmaker
      witness_look: Has ink on the tongue, and paces out every room on entering it.
      rumour: “I surveyed $site, and it’s twelve feet bigger outside than in. I drove a copper nail
        where the sums go wrong.”
      secret_known: You find the copper nail that $witness_given drove in, and behind it the missing
        twelve feet.
    - witness_role: a reformed burglar
      witness_look: Comes into a room along the edges, even now.
      rumour: “There’s a wall at $site with a keyhole of moss. Don’t pick it, tickle it. I’m only
        telling you as part of my recovery.”
      secret_known: You tickle the moss, as $witness_given advised. The wall squirms, and gives in.
    - witness_role: a keeper of bees
      witness_look: Moves slowly, speaks low, and is never quite alone.
      rumour: “My bees go into a crack at $site and tell me there’s a room behind. They’ve put a dab
        of wax on the catch for you.”
      secret_known: There is a dab of wax on the wall, and under it a catch. You must thank the bees
        of $witness_given.
  keeper:
    - keeper_look: Keeps the shop, with a raven that reads out the prices.
      ask: Flatter the raven until $keeper_given joins in
      ask_check: CHA (+20)
    - keeper_look: Keeps the shop, and answers only questions that show some thought.
      ask: Ask $keeper_given the right question
      ask_check: INT (+20)
    - keeper_look: Keeps the shop, and mutters while wrapping things.
      ask: Listen to what $keeper_given mutters
      ask_check: AWA (+20)
    - keeper_look: Keeps the shop, and will stake anything on knucklebones.
      ask: Play $keeper_given at knucklebones for the story
      ask_check: LUC (+10)
  keepsake:
    - keepsake: a jar with a laugh in it
      keepsake_request: “I left a jar there, with my laugh in it. I haven’t cared to go back.”
      keepsake_return: $witness_given unscrews the jar. It is a dreadful laugh, like a gate, and the
        whole room is glad to hear it.
    - keepsake: a left-handed mitten
      keepsake_request: “If you see a mitten, bring it. The other one pines.”
      keepsake_return: The mitten is out of your pack and across the table before $witness_given can
        say thank you.
    - keepsake: a brass thimble
      keepsake_request: “My luck’s in there somewhere, in a brass thimble. You can tell, can’t you?”
      keepsake_return: $witness_given takes the thimble, steps back, and is missed by a falling slate.
    - keepsake: a bundle of letters
      keepsake_request: “There are some letters of mine there, in blue string. They’re about drainage.”
      keepsake_return: $witness_given checks the knot, turns scarlet, and says that drainage is very
        important.
    - keepsake: a small stone dog
      keepsake_request: “And I lost a little stone dog there. He wasn’t always stone.”
      keepsake_return: $witness_given puts the stone dog by the fire. After a while, its tail moves.
  road:
    - road: The Riddling Bridge
      road_text: The bridge on the way to $site has a face in its keystone, which asks riddles. It has
        only the one, and is so pleased to see you that it nearly gives the answer.
      road_choice: Pretend to find it difficult
      road_check: CHA (+10)
      road_success: The bridge is delighted. It coughs up something that a traveller dropped, and
        passes on what the river says.
      road_failure: You say “a man” too quickly. The bridge lets you cross, in silence.
    - road: The Standing Stones
      road_text: Nine stones stand by the path to $site. There were eight when you began counting.
      road_choice: Watch the ninth
      road_check: AWA (+10)
      road_success: It is a very old scout in a grey cloak, who pays a forfeit for being spotted, and
        makes a report.
      road_failure: You blink, and there are eight. Your lunch has gone too.
    - road: The Griffin’s Larder
      road_text: Halfway to $site, a pack is hanging from the top of a pine. Something put it there
        for later, and has already had the owner.
      road_choice: Climb for the pack
      road_check: AGL (+10)
      road_success: It holds some stores, and a diary that is very clear about where you are going.
      road_failure: You come down by way of every branch. The pack stays where it is.
    - road: The Ferry
      road_text: The ferryman on the way to $site holds out his oar, and asks if you would just take
        it for a moment. He has a hopeful look, and a beard down to his knees.
      road_choice: Keep your hands in your pockets
      road_check: WIL (+10)
      road_success: He sighs, and says that it was worth a try. He gives you something for being
        sensible, and a word of warning.
      road_failure: You take the oar. It is four hours before you can get him to hold it again.
    - road: The Fallen Giant
      road_text: A giant is asleep across the road to $site, and has been since spring. People have
        put up a stile. Something is glinting under his thumb.
      road_choice: Lift the thumb
      road_check: STR (+10)
      road_success: Under it is a tinker, quite well, who pays for his release in goods and news.
      road_failure: The giant mutters, and makes a fist. You use the stile.
traps:
  - name: The rune
    warning: There is a rune on the floor that does not like being trodden on.
    check: AWA (+10)
    success: A scratch on the floor is a little too well spelt. You step over it, and feel it fume.
    failure: You tread on a rune. It says what it was written to say, which is “fire”.
    effect: {damage: 1d6, kind: fire, ignores-armour: yes}
  - name: The carved mouths
    warning: When you see a row of carved mouths, duck.
    check: AGL (+10)
    success: A row of carved mouths draws breath. You are flat on the floor when the darts go over.
    failure: A row of carved mouths draws breath, and you turn to see why.
    effect: {damage: 1d6, ignores-armour: yes}
  - name: The cold step
    warning: One step has frost on it, and a winter underneath.
    check: HEA (+10)
    success: One step has a whole winter folded under it. You stamp through, with ice in your eyebrows.
    failure: One step has a whole winter folded under it, and you get February.
    effect: {damage: 1d6, kind: cold, ignores-armour: yes}
  - name: The copper thread
    warning: A copper thread is strung across the way, with a storm tied to it.
    check: DEX (+10)
    success: Your hair rises. You lift a copper thread on a dry stick, and everyone goes under.
    failure: Your hair rises, and you have just time to wonder why.
    effect: {damage: 1d6, kind: lightning, ignores-armour: yes}
  - name: The polite voice
    warning: A voice will ask you to step a little to the left. Do not.
    check: WIL (+10)
    success: A pleasant voice asks you to step to the left. You decline, and a block of stone lands there.
    failure: A pleasant voice asks you to step to the left, and you were well brought up.
    effect: {damage: 1d6, ignores-armour: yes}
  - name: The puffballs
    warning: The pale puffballs go off if you breathe on them.
    check: LUC (+10)
    success: You walk through a bed of pale puffballs, and by pure chance miss every one.
    failure: A pale puffball bursts underfoot. It tastes of pepper, and then of pain.
    effect: {damage: 1d4, kind: poison, ignores-armour: yes}
