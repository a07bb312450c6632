site: cave
details:
  - Crystals in the wall show your reflection as it will be tomorrow. It has a bruise.
  - A trickle of water runs up the rock, and drips onto the roof.
  - Glow-worms overhead have arranged themselves into a rude word in Dwarvish.
  - A shell the size of a cartwheel is set in the stone. Put your ear to it, and you hear a sea that is gone.
  - A line of string comes out of the dark and ends here, neatly bitten.
  - The rock is warm, and rises and falls very slightly.
  - Someone has left an echo here. It says “Is it safe?” and, after a while, “Oh.”
  - A miner has chalked “Nearly there” on the wall, and the date, which is in another calendar.
plots:
  - name: The cold egg
    villains: [Cinder drake, Wyvern, Loom spider, Heath adder, Blind cave bat]
    minions: [Goblin, Goblin slinger, Blind cave bat, Tallow creep, Ogre]
    phrases:
      villain: Old <Smoulder|Clinker|Mother Scorch|Tinderguts>
      site: <Ember|Smoke|Kiln|Cinder> <Deep|Hollow|Throat>
      title: <Cold Hearths|The Fire Thief|A Light for the Nest> at $town
      blurb: Something is stealing every fire in the village, still burning.
      villain_look: Very old and very thin, with soot in every crease.
      trouble: Not one chimney is smoking. Goblins come at night with shovels and carry off the fires,
        and everyone has been living on raw turnip for a week.
      patron_role: the smith
      request: “They had my forge on Monday, with a horseshoe in it. It all goes to $site, where
        $villain lives. She never used to be short of a light.”
      truth: $villain has laid one egg, at the end of her life, and has no heat left to hatch it. She
        has bullied the goblins into fetching fires. None lasts, because a stolen fire gives no
        warmth to an egg. It has to be given.
      gossip: “She’s been up there since my grandfather’s day, and never took more than a sheep. You
        used to see the glow. Not this year, now I think of it.”
      hint: “A goblin came in for a blanket. A small one, he said, egg-shaped. It won’t answer. Every
        hen-wife knows that you can’t hatch with stolen heat. It has to be a gift.”
      approach: A trail of dropped embers leads up to $site. There are icicles over the entrance, where
        the rock is glazed from centuries of breath.
      signs:
        - Somebody’s kitchen fire has been dropped here, with the kettle still on it.
        - A heap of scorched shovels lies beside a pot of goblin burn ointment.
        - From deep inside comes a cracked, enormous humming. It is a lullaby.
      clue_title: A goblin’s tally
      clue: Fires took, 61. Fires that warmed the Egg, 0. Nubb says his gran says it only works if
        somebody gives it you. Asked Nubb who would give us anything. Nubb had no more ideas.
      lair: All the fires of $town are burning in a ring, and the air is as cold as a well. In the
        middle, $villain is wrapped three times round something the size of a loaf.
      speech: “You are warm,” she says. “That will do for an hour or two.”
      fall: $villain sinks down, and uses what she has left to stay between you and the egg.
      force: Shovel up the fires
      force_text: You take them out two at a time. It is quite dark when you go back for the last.
      mercy: Give her a light, freely
      mercy_text: You strike one spark, and say that it is hers. It is the first warm thing in the cave.
        After a while, something knocks from inside the shell.
      force_ending: $town has a hot dinner. It is a long winter, and the snow lies on the hill for the
        first time that anyone remembers.
      mercy_ending: The goblins bring the fires back. In spring something the size of a cat moves into
        the forge, and $patron_given never buys charcoal again.
  - name: The luck mine
    site: mine
    villains: [Storm hermit, Veteran, Hedge sorcerer, Bandit, Cutpurse, Giant rat]
    minions: [Bandit, Goblin slinger, Giant rat, Goblin, Ogre]
    phrases:
      villain_given: $man
      villain: $villain_given <Thrice-Struck|Short-Straw|Butterside>
      site: <Fortune|Starfall|Hazard|Long Odds> <Mine|Delving>
      title: <The Luck of|A Bad Run at|Undermining> $town
      blurb: A village’s luck lies in a seam beneath it, and someone is digging it out.
      villain_look: He is bandaged in several places, and hung all over with horseshoes.
      trouble: Every slice of bread here falls butter side down, including those on plates. Three
        people pass you on crutches, and one of the crutches breaks.
      patron_role: the bonesetter
      request: “There’s a seam of luck under this town, and always has been. Now $villain has opened
        up $site and is taking it out by the barrow. Mind that beam.”
      truth: Every year $town draws lots for who shall bear its bad luck, and $villain has drawn the
        short straw nineteen years running. He has found out that all the straws offered to him were
        short. He means to have his share back.
      gossip: “He held a small civic office here. It goes by lot. He was, well, he was very regular.”
      hint: “I sell the straws. Nineteen years he’s drawn the town’s bad luck, and I’ve only ever been
        asked for short ones. He never complained, so it seemed a pity to change.”
      approach: The spoil heap at $site is green with four-leaved clover. You find a coin on the path,
        and then another.
      signs:
        - A pair of dice lies here, showing thirteen.
        - The roof has fallen in, all round a barrow, without touching it.
        - A thread of something golden runs through the rock. Looking at it, you feel that it might not rain.
      clue_title: Nineteen straws, pinned to a card
      clue: The roof. The leg. The other leg. Tegan marrying the cooper. Lightning. Lightning. (And so
        on, a straw for each year. Under the last is written) Found the rest of the bundle. They are
        all this length.
      lair: The seam shines like a harvest. $villain sits on a heap of it, and for the first time in
        his life nothing is dripping on him.
      speech: “Go on,” he says. “Take a swing. I want to see what it’s like when they miss.”
      fall: $villain goes down, and a small rock falls on him. “Yes,” he says. “That’s more like it.”
      force: Tip the luck back down the shaft
      force_text: It goes down with a sound like a fair. He does not ask you to leave him any.
      mercy: Leave him nineteen years’ worth
      mercy_text: It comes to about a bucketful. He holds it on his knees, and finds that the rock has
        cured his neck.
      force_ending: Bread lands dry side down in $town once more. In autumn they get out the straws,
        and look about for somebody uncomplaining.
      mercy_ending: $town has to share out its bad luck now, and everyone gets a cold. $villain_given
        wins a pig in a raffle, and has to be helped to a chair.
