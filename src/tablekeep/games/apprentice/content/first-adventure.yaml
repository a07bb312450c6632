game: apprentice
name: Bring In the Washing
adventures:
  - name: Bring In the Washing
    tutorial: yes
    about: >-
      It looks like rain, and the master’s nightshirt does not want to come in.
    characters: [Wick, Marigold Thrupp, Posy Nightjar, Edwin Pell-Mell]
    introduction: >-
      The trouble: A wizard’s nightshirt soaks up forty years of a wizard’s dreams. This one has
      dreamt of flying, and today there is a good drying wind.

      Running it: Each scene teaches one rule, in the paragraph that begins “How to play”. A miss
      costs 1 Fate, and there is always another approach, a friend or a spell.
    scenes:
      - name: The Washing Line
        read-aloud: >-
          “Bring in the washing,” said the master, and went for his nap. You have done the socks. The
          nightshirt has unpegged one of its own cuffs, and is working on the other.

          How to play: If your Body, Mind or Soul reaches a challenge’s difficulty, you just do it.
          If not, roll a die and reach it with that. A miss costs 1 of your 5 Fate.
        notes: "Teaches: Compare, then roll. The nightshirt gets away whatever they do."
        events:
          - name: Jump for the hem
            unless: button
            check: Body (3)
            then: {set: button}
            success: You catch it, and are towed twice round the garden.
            failure: It lifts its hem like a lady at a puddle. You grab at something on your way into the rhubarb.
          - name: Work out where it will flap next
            unless: button
            check: Mind (4)
            then: {set: button}
            success: You allow for the wind, stand by the water butt, and close your hand.
            failure: You are right, to the inch. It hits you in the face.
          - name: Make soothing noises
            unless: button
            check: Soul (3)
            then: {set: button}
            success: It lets you stroke one cuff. Then a pigeon coughs, and it bolts.
            failure: It has been soothed before, and then ironed. You snatch at it as it bolts.
          - name: It slips away
            when: flag
            requires: button
            then:
              text: You are left holding a button. The rest pours itself down the coal hole, freshly washed.
              give: Nightshirt button
          - name: Follow it down the coal hole
            requires: button
            then: {go-to: The Cellar}

      - name: The Cellar
        read-aloud: >-
          A wizard’s cellar is where he keeps the things that he would rather not have upstairs. A
          trail of clean patches leads off into the dark.

          How to play: The map shows only what you have seen, and lamps show more. Drag your token to
          walk, or tap Explore on, which also opens doors.
        notes: "Teaches: Moving, doors and light. The nightshirt is behind the south-west door."
        map:
          fog: yes
          lighting: dark
          rows: |
            #############
            #^..#SSS^SSS#
            #@@.+.......#
            #@@.#BB.....#
            ##########.##
            #...#..^.#T##
            #...+......##
            #############
          secrets: {T: Pickles}
          legend: {.: flagstones, S: shelves, B: barrel}
        events:
          - name: The shelves
            when: door
            at: [4, 2]
            then: The shelves are full of jars. Some of the jars turn round to watch you go by.
          - name: The pickles
            when: region
            at: T
            check: Soul (3)
            then: “Let us out,” whisper the pickled onions. “We know where it went. We are your friends.”
            success: You have been warned about onions, and walk on.
            failure: You loosen one lid. They did not know where it went, and now they are in your boots.
          - name: The laundry door
            when: door
            at: [4, 6]
            then:
              text: Beyond this door is the old laundry. Something in there is holding its breath.
              set: found
          - name: Go in after it
            requires: found
            then: {go-to: The Old Laundry}

      - name: The Old Laundry
        read-aloud: >-
          The nightshirt has raised an army. It is two bolsters and a bath mat, but they have the
          high ground.

          How to play: No die shows a 7, so do this together. A group that is strong enough just
          wins. Otherwise it rolls one die and adds its size, and a miss costs everyone 1 Fate.
        notes: "Teaches: Working together. This is as near as Apprentice comes to a fight."
        challenges:
          - name: Win the pillow fight
            difficulty: 7
            attribute: body
            description: The pillows are fighting for themselves, and it is personal.
            approaches:
              - {text: Charge behind the ironing board, attribute: body}
        events:
          - name: The army surrenders
            when: overcome
            then:
              text: >-
                When the feathers settle, the nightshirt has gone up the laundry chute. You collect
                the spoils of war: a clothes prop and a hot-water bottle.
              set: feathers
              give: [Clothes prop, Hot-water bottle]
          - name: Climb the chute
            requires: feathers
            then: {go-to: The Roof}

      - name: The Roof
        read-aloud: >-
          It is standing on the weathercock with its arms out, trying to get up the nerve. The first
          thunder mutters over the hill.

          How to play: What you own never adds to a roll, but a good idea makes a challenge easier.
          Take an idea or two first, and watch the odds change.
        notes: "Teaches: Simplifying, with possessions. Allow any other idea too, for 1 or 2."
        challenges:
          - name: Reach the weathercock
            difficulty: 9
            attribute: body
            description: The roof is steep, wet and, on the north side, imaginary.
            approaches:
              - {text: Crawl along the ridge, attribute: body}
              - {text: Step only on the slates that exist, attribute: mind}
            simplifications:
              - {text: Lay the clothes prop across the gap, by: 1}
              - {text: Wave the hot-water bottle so that it leans your way, by: 1}
        events:
          - name: It jumps
            when: overcome
            then:
              text: Your fingers touch flannel. It gives you one reproachful look, with its collar, and jumps.
              set: jumped
          - name: Look up
            requires: jumped
            then: {go-to: The Sky}

      - name: The Sky
        read-aloud: >-
          It can fly. It is really very good. It is three hundred feet up, looping the loop, and
          heading straight for the thundercloud.

          How to play: When no roll can do it, tap Cast a spell. It always works, and costs 1 Fate, but
          one this big has a side effect. Lose Fate when you have none, and you lose an attribute
          point.
        notes: "Teaches: Spells, side effects and Fate. No group of four can roll this."
        challenges:
          - name: Bring it down before the rain
            difficulty: 11
            attribute: soul
            description: The master said no spells. The master also said to bring in the washing.
        events:
          - name: It comes down
            when: overcome
            then:
              text: It drifts down into your arms, tired out and perfectly dry. The rain starts.
              set: landed
          - name: Run indoors
            requires: landed
            then: {go-to: Teatime}

      - name: Teatime
        read-aloud: >-
          The master comes down from his nap and holds the nightshirt to his cheek. “It smells of
          clouds,” he says. “And it is short of a button.”

          How to play: A new chapter gives back your Fate. Every third one earns an attribute point,
          and so does this first one. Spend it on your sheet.
        notes: "Teaches: Advancement. Either ending is worth an attribute point each."
        events:
          - name: Own up, and hand over the button
            then:
              text: >-
                “Did it loop the loop?” he asks. “It has always wanted to.” There are crumpets, and
                that night he is heard laughing in his sleep, some way above the bed.
              award: 1
              end: victory
          - name: Say that it was like that already
            then:
              text: >-
                He looks at the feathers in your hair, and passes the crumpets. On windy nights the
                button tugs gently at your pocket.
              award: 1
              end: victory
