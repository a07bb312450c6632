game: arple
name: He Took It With Him
adventures:
  - name: He Took It With Him
    tutorial: yes
    about: >-
      The village miser has been buried with the only key to the granary.
    characters: [Ysolde Marrow, Hedda Stonebrook, Finch, Oswin Reed]
    introduction: >-
      What happened: Josiah Grype always said that he would take it with him. He was buried on
      Tuesday with the granary key in his waistcoat, and the village has been eating turnips since.

      Running it: Each scene teaches one rule, in the paragraph that begins “How to play”. A failed
      test costs a little health or dignity. A party that loses a fight is picked up and carries on.
    scenes:
      - name: The Churchyard Gate
        read-aloud: >-
          Old Josiah Grype was buried on Tuesday, with the only key to the granary in his waistcoat.
          The village has had a meeting, and it is you. The churchyard gate is locked.

          How to play: A test rolls one die, plus one for each level of your skill. At Medium, any 4
          or more passes. Each choice shows your exact chance.
        notes: "Teaches: Skill tests and their odds. Every result gets them in."
        events:
          - name: Wake the verger, politely
            unless: inside
            check: Etiquette (Medium)
            then: {set: inside}
            success: Nobody has called him “sir” since his wedding. He unlocks the gate in his nightshirt.
            failure:
              text: He throws a boot at you, and then, since he wants the boot back, the key.
              effect: {damage: 1}
          - name: Climb over
            unless: inside
            check: Climb (Medium)
            then: {set: inside}
            success: You drop down among the headstones, and draw the bolt for the others.
            failure:
              text: You get over. Some of your trousers stay on the spikes, with a little of you in them.
              effect: {damage: 1}
          - name: Pick the lock
            unless: inside
            check: Lockpicking (Medium)
            then: {set: inside}
            success: It was the cheapest lock in the shop. Grype was on the committee.
            failure:
              text: The pick snaps, and you kick the gate. It falls over, on your other foot.
              effect: {damage: 1}
          - name: Go down to the Grype vault
            requires: inside
            then: {go-to: The Vault}

      - name: The Vault
        read-aloud: >-
          Twelve steps lead down to one candle, which some wastrel has lit. Beyond the
          door it is as black as a boot.

          How to play: The map shows only what the party has seen. Drag your token to walk, or tap
          Explore on, which also opens doors. If you have a lantern or a torch, light it to see farther.
        notes: "Teaches: Moving, doors and light. The way on is the door in the south-west."
        map:
          fog: yes
          lighting: dark
          rows: |
            #############
            #S.^#.C.C.C.#
            #@@.+.......#
            #@@.#.C.C...#
            ##########.##
            #S..#B...#T##
            #S..+......##
            #############
          secrets: {T: Tripwire}
          legend: {.: flagstones, S: stairs, C: coffin, B: bones}
        containers:
          - {name: The poor box, items: [Torch], money: 7, square: [7, 5], visibility: visible}
        events:
          - name: The coffins
            when: door
            at: [4, 2]
            then: Six generations of Grypes lie here, two to a coffin.
          - name: The tripwire
            when: region
            at: T
            check: Dexterity (+2)
            then: A string tightens across your shin. It has been knotted together from shorter strings.
            success: You duck, and a flat iron swings through the place where your head was.
            failure:
              text: A flat iron swings out of the dark. It has a price ticket on it.
              effect: {damage: 1d3}
          - name: The inner door
            when: door
            at: [4, 6]
            then:
              text: Behind this door a stair goes down. Something at the bottom is clicking its knuckles.
              set: stair
          - name: Go down the stair
            requires: stair
            then: {go-to: The Aunts}

      - name: The Aunts
        read-aloud: >-
          Three skeletons in bonnets look up from their darning. They were left here to keep off
          relatives, and you have the look of people who want something.

          How to play: On your turn, move and attack. Both fighters roll: a 5 or 6 strikes, and a 3
          or 4 blocks one strike. So the defender can hit you, too.
        notes: "Teaches: Melee, and then using an item."
        map:
          rows: |
            ##########
            #^......^#
            #@@..a...#
            #@@...aT.#
            #....a..C#
            ##########
          legend: {.: flagstones, T: table, C: coffin}
        creatures:
          - {creature: Rattlebones, name: Aunt, count: 3, at: a}
        events:
          - name: Stand your ground
            unless: aunts-down
            repeats: yes
            then: {reveal: Aunt, fight: even}
          - name: Rush them while they find their spectacles
            unless: aunts-down
            check: Stealth (Light)
            who: best
            success: {text: They are still patting the table., reveal: Aunt, fight: surprise}
            failure: {text: They have no eyes. The spectacles were for show., reveal: Aunt, fight: even}
          - name: The aunts come apart
            when: fight-won
            subject: Aunt
            then: {text: The last bonnet rolls under the table., set: aunts-down}
          - name: The aunts win
            when: fight-lost
            then:
              text: You come round neatly darned. The aunts have made their point, and gone to bed.
              set: aunts-down
              dismiss: Aunt
              effect: {healing: 6}
              target: party
          - name: Search the workbasket
            requires: aunts-down
            then:
              text: >-
                You find a needle, with your thumb, and then two bottles that were being saved for
                an emergency.

                How to play: Anything that you can use has a button. Use a Remedy now, to get back 1d6
                health. In a fight it takes your action.
              set: searched
              effect: {damage: 1}
              give: {Remedy: 2}
          - name: Go on, towards the snoring
            requires: searched
            then: {go-to: The Dog}

      - name: The Dog
        read-aloud: >-
          Grype’s mastiff lies across the last doorway, in most of a suit of armour that was taken in
          place of rent. Nobody has told it that it can stop. It opens one eye.

          How to play: A weaver such as Ysolde casts with a die plus her house’s level, against the
          GM’s die. Hearth Spark ignores armour, and Small Hours brings sleep. Every spell cast here
          makes the next one harder.
        notes: "Teaches: Casting, and strain. The dog is only knocked out."
        map:
          rows: |
            ############
            #^........^#
            #@@........#
            #@@......d.#
            #.......BB.#
            ############
          legend: {.: flagstones, B: bones}
        creatures:
          - name: Arrears
            at: d
            character:
              npc: {health: 20, attack: 2, defence: 2, damage: 1d4, armour: 5, dexterity: 2}
        events:
          - name: Act before it is properly awake
            unless: dog-down
            repeats: yes
            then: {reveal: Arrears, fight: surprise}
          - name: The dog gives up
            when: fight-won
            then:
              text: The name on its collar is Arrears. This is its first night off in six years.
              set: dog-down
          - name: The dog wins
            when: fight-lost
            then:
              text: The dog buries you, shallowly, for later. Then it goes off to look for a drink.
              set: dog-down
              dismiss: Arrears
              effect: {healing: 6}
              target: party
          - name: Step through the doorway
            requires: dog-down
            then: {go-to: The Late Mr Grype}

      - name: The Late Mr Grype
        read-aloud: >-
          He is sitting up in his coffin, slightly transparent, with one hand over his waistcoat
          pocket. “Whatever it is,” he says, “I gave last year.”

          How to play: These tests are Very Hard, and need a 6. A weaver who fails any roll can spend
          1 mana on a second try. Mana comes back after a night’s rest.
        notes: "Teaches: Mana’s second try. He gives up the key whatever they roll."
        creatures:
          - {name: Josiah Grype, visible: yes, description: "Dead since Sunday, and saving a fortune on meals."}
        events:
          - name: Ask why he wants it
            speaker: Josiah Grype
            unless: key
            then: Want it? I don’t want it. I have got it. That is a much better feeling.
          - name: Explain that the dead are taxed on luggage
            unless: key
            check: "Lore: Mysticism (Very Hard)"
            then: {set: key}
            success: “By weight?” he whispers. He presses the key on you, and then his buttons.
            failure:
              text: He throws the key at your head. It is the first thing that he ever gave anyone.
              effect: {damage: 1d3}
          - name: Offer to rent the key
            unless: key
            check: Haggling (Very Hard)
            then: {set: key}
            success: You settle on a penny a century, in arrears. He lies back, a happy man.
            failure:
              text: He lets you have it for a handshake. Your arm is numb to the shoulder, and he counts his fingers.
              effect: {damage: 1d3}
          - name: Take the key up to the village
            requires: key
            then: {go-to: Breakfast}

      - name: Breakfast
        read-aloud: >-
          The granary door groans open at sunrise. By eight the whole street smells of bread, and
          somebody is burning the turnips.

          How to play: An adventure earns a level, which brings more health and, for a weaver,
          stronger spells. Skills rise by study between adventures. Your character keeps all of it.
        notes: "Teaches: Advancement. The reward is 30P and a level each."
        events:
          - name: Accept the thanks of the village
            then:
              text: They give you 30P and the first loaf. That night a bill arrives, for wear to the key.
              money: 30
              rest: yes
              award: 1
              end: victory
