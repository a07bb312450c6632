game: arkana
name: The Luck of Little Harm
adventures:
  - name: The Luck of Little Harm
    tutorial: yes
    about: >-
      Goblins have stolen a village’s luck, and it shows.
    characters: [Corwin Ash, Berrin Holt, Sable Wren, Mother Anwen]
    introduction: >-
      What happened: For two hundred years a hare’s foot hung over the well at Little Harm, and
      nothing happened there at all. On Monday some goblins took it down the old chalk pit, to cheat
      at cards with.

      Running it: Each scene teaches one rule, in the paragraph that begins “How to play”. A failed
      check costs a few injury points. A party that loses a fight is picked up and carries on.
    scenes:
      - name: The Cheese
        read-aloud: >-
          Since goblins stole the village’s lucky hare’s foot, Little Harm has had two fires and a
          bishop. The mayor is just explaining this when a cheese the size of a cartwheel comes down
          the hill at her.

          How to play: A check rolls d100, and passes at or under your attribute plus any bonus. Each
          choice shows your exact chance.
        notes: "Teaches: Checks and their odds. Every result saves the mayor."
        events:
          - name: Work out where it will bounce
            unless: saved
            check: INT (+10)
            then: {set: saved}
            success: You move the mayor one step to the left. The cheese goes by, and into the pond.
            failure:
              text: You move the mayor one step to the left, and stand where she was.
              effect: {damage: 1d4, ignores-armour: yes}
          - name: Snatch her out of the way
            unless: saved
            check: AGL (+20)
            then: {set: saved}
            success: You land together in the only flower bed that is not on fire.
            failure:
              text: You get all of the mayor clear, and most of yourself.
              effect: {damage: 1d4, ignores-armour: yes}
          - name: Stop the cheese
            unless: saved
            check: STR (+10)
            then: {set: saved}
            success: It pushes you six feet, thinks again, and lies down.
            failure:
              text: It stops. It is a mature cheese, and you feel every month.
              effect: {damage: 1d4, ignores-armour: yes}
          - name: The mayor’s request
            when: flag
            requires: saved
            then: “That is the third today,” says the mayor. “They went down the chalk pit. Do hurry.”
          - name: Go to the chalk pit
            requires: saved
            then: {go-to: The Chalk Pit}

      - name: The Chalk Pit
        read-aloud: >-
          Small white footprints lead in, past a lamp and a sign that says NO GOBLINS HERE. After
          that it is perfectly dark.

          How to play: The map shows only what the party has seen. Drag your token to walk, or tap
          Explore on, which also opens doors. If you have a lantern or a torch, light it to see farther.
        notes: "Teaches: Moving, doors and light. The way on is the door in the south-east."
        map:
          fog: yes
          lighting: dark
          rows: |
            #############
            #R....K.#..^#
            #.......+.@@#
            #.....^.#.@@#
            ##.##########
            ##T#....#...#
            ##...^..+...#
            #############
          secrets: {T: Bucket}
          legend: {.: earth, "#": rock, R: rubble, K: cart}
        containers:
          - {name: A miner’s tin, items: [Torch], money: 6, square: [7, 5], visibility: visible}
        events:
          - name: The gallery
            when: door
            at: [8, 2]
            then: Somebody has been keeping score on the wall. One player has won ninety hands in a row.
          - name: The bucket
            when: region
            at: T
            check: AWA (+20)
            then: Overhead, something creaks.
            success: You step back, and a bucket of flints lands where you were going to be.
            failure:
              text: It is a bucket of flints. The flints miss you, but the bucket does not.
              effect: {damage: 1d6, ignores-armour: yes}
          - name: The inner door
            when: door
            at: [8, 6]
            then:
              text: Down the passage beyond, a shrill voice says, “Nobody has FIVE queens.”
              set: voices
          - name: Follow the voices
            requires: voices
            then: {go-to: The Card Game}

      - name: The Card Game
        read-aloud: >-
          Two goblins sit at a barrel in their underclothes, having lost everything else. They would
          love to meet someone whom they are allowed to hit.

          How to play: On your turn, move and attack. An attack is a check on your weapon’s skill,
          and armour comes off the damage. At 0 injury points you are out until someone heals you.
        notes: "Teaches: Attacks and armour, and then using an item."
        map:
          rows: |
            ##########
            #^......^#
            #@@...g..#
            #@@...B..#
            #.....g..#
            ##########
          legend: {.: earth, "#": rock, B: barrel}
        creatures:
          - {creature: Goblin, count: 2, at: g}
        events:
          - name: Walk in and ask for the hare’s foot
            unless: goblins-down
            repeats: yes
            then: {reveal: Goblin, fight: even}
          - name: Creep up while they argue
            unless: goblins-down
            check: AGL (+20)
            who: best
            success: {text: They have got as far as each other’s mothers., reveal: Goblin, fight: surprise}
            failure: {text: You tread on the sixth queen and skid., reveal: Goblin, fight: even}
          - name: The goblins fold
            when: fight-won
            subject: Goblin
            then: {text: “Gran’s got it” is all that you get out of them. “Gran’s got everything.”, set: goblins-down}
          - name: The goblins win
            when: fight-lost
            then:
              text: It is the first thing that they have won all week, and they run off to tell someone.
              set: goblins-down
              dismiss: Goblin
              effect: {healing: 20}
              target: party
          - name: Look in the barrel
            requires: goblins-down
            then:
              text: >-
                It holds a mousetrap, which you find first, and the village’s two healing potions.

                How to play: Anything that you can use has a button. Drink a
                potion now, to get back 2d10 injury points. In a fight it takes an action.
              set: searched
              effect: {damage: 1d4, ignores-armour: yes}
              give: {Healing potion: 2}
          - name: Go and find Gran
            requires: searched
            then: {go-to: The Candle Ends}

      - name: The Candle Ends
        read-aloud: >-
          A century of miners threw their candle ends down this shaft. The heap has had time to think,
          and it is coming towards you at the pace of a spilt pudding.

          How to play: A spell is a check on Cast Spells. Corwin can try Lightning or Spark from
          well back, and Mother Anwen mends. Each cast is 5 harder than the last, until a night’s rest.
        notes: "Teaches: Listed spells, and the penalty for each cast."
        map:
          rows: |
            ############
            #^........^#
            #@@........#
            #@@......c.#
            #....S....S#
            ############
          legend: {.: earth, "#": rock, S: stalagmites}
        creatures:
          - {creature: Tallow creep, at: c}
        events:
          - name: Let it have it
            unless: creep-down
            repeats: yes
            then: {reveal: Tallow creep, fight: surprise}
          - name: The heap melts
            when: fight-won
            then: {text: It subsides into a puddle. The whole pit smells of birthdays., set: creep-down}
          - name: The heap wins
            when: fight-lost
            then:
              text: It rolls over you and away up the passage. You wake up stiff, and waterproof.
              set: creep-down
              dismiss: Tallow creep
              effect: {healing: 20}
              target: party
          - name: Go on, towards the snoring
            requires: creep-down
            then: {go-to: Gran}

      - name: Gran
        read-aloud: >-
          The oldest goblin in the world is asleep on a heap of other people’s trousers. The hare’s
          foot dangles from her chair. The way out is a plank, over a long drop.

          How to play: Luck helps almost every roll. Half of your LUC above 50 is added to each check.
          Look at your chance on the plank, then take the charm and look again.
        notes: "Teaches: Luck. The charm is +10 LUC, and so about +5 on every check."
        events:
          - name: Lift the hare’s foot off the chair
            then:
              text: It is warm, and a bit bald. You notice a coin by your boot, heads up.
              set: charm
              give: Hare’s-foot charm
              money: 1
          - name: Cross the plank
            unless: across
            check: AGL (+20)
            then: {set: across}
            success: The plank waits until the last of you is over, and then falls in half.
            failure:
              text: You drop thirty feet on to a heap of stolen mattresses. It is a short cut.
              effect: {damage: 1d4, ignores-armour: yes}
          - name: The charm follows
            when: flag
            requires: across
            unless: charm
            then:
              text: Gran wakes, and throws the nearest thing at you. It is the hare’s foot. Her luck has turned.
              set: charm
              give: Hare’s-foot charm
          - name: Climb up to the daylight
            requires: [across, charm]
            then: {go-to: The Well}

      - name: The Well
        read-aloud: >-
          All Little Harm is waiting at the well, standing clear of the hill. The mayor holds out a
          bandaged hand.

          How to play: An adventure earns skill slots. Spend one on your sheet to raise a skill by 5,
          or an attribute by 1. Your character keeps all of it for the next adventure.
        notes: "Teaches: Advancement. Either ending is worth three skill slots each."
        events:
          - name: Hang the hare’s foot back up
            then:
              text: Everyone waits. Nothing happens. It goes on happening, and they cheer, and pay you.
              take: Hare’s-foot charm
              money: 60
              rest: yes
              award: 3
              end: victory
          - name: Say that the goblins ate it
            then:
              text: >-
                The mayor takes it bravely. The village moves to the top of the hill, where nothing
                can roll on it, and is struck by lightning only now and then.
              rest: yes
              award: 3
              end: victory
