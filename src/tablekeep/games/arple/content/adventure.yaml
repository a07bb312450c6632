game: arple
name: The Bell Under Sallow Mere
adventures:
  - name: The Bell Under Sallow Mere
    about: >-
      A drought has uncovered a drowned village. Its bell rings at night, and sleepers get up and
      walk towards it.
    characters: [Hedda Stonebrook, Finch, Oswin Reed, Ysolde Marrow]
    introduction: >-
      What happened: Forty years ago Aldous Crake dammed the valley for the mills. Eleven people of
      Old Sallow would not leave, and sat in the chapel with their sexton, Tobit Hale. Crake locked
      the door to frighten them, shut the sluice, and misjudged the rain. He wrote in the parish
      register that they had moved away. He is now the reeve, and much respected.

      What is happening: The water is down, and the dead sexton is counting his flock. He never
      learned the baby’s name, so he always comes up one short of twelve, and rings for whoever is
      missing. Last night a boy, Davy Oule, answered. He is alive in the chapel, and tonight the
      rain comes back.

      How it can end: The party can read the names, from Crake’s register or from old Nan Teasel’s
      memory. They can bring the bell down. Or they can fight the dead to a standstill. Then they
      must decide what the village is told.

      Running it: Allow about three hours. Read the text aloud, ask what they do, and use “Ask for a
      test” when the notes give one. Indoors, creatures appear when the party sees them. Outdoors
      they wait hidden until you tap “Reveal”. Start the fight if it comes to that. A failed test
      should cost time, blood or noise, and never the clue. There is time for one visit before the
      Mud Road; if they make both, the water is already rising when they reach the chapel.
    scenes:
      - name: The Eel and Lantern
        shops:
          - {name: New Sallow’s store, common-gear: yes}
        read-aloud: >-
          It has not rained in New Sallow for a hundred days. From the inn window you can see where
          the mere used to be: a mile of cracked grey mud, and far out in the last of the water, the
          top half of a chapel.

          Everyone in the taproom has a rope round one ankle, tied to something heavy. The landlady,
          Marget Oule, puts a child’s shoe on your table. “It rings at midnight, and we get up in
          our sleep and walk. My Davy was always clever with knots. I found this at the edge of the
          mud.” She sets a purse beside it. Away in the west, for the first time since spring, there
          is thunder.
        notes: >-
          The offer: 120P, all she has, for Davy back before the rain fills the mere. It is four
          hours to midnight. Hand out the notice, which is nailed to the door.

          Anyone who asks learns that Reeve Crake has moved into the sluice house with hired swords
          and the parish chest, and that Nan Teasel, the eel-wife, is the last person who lived in
          Old Sallow.

          Ysolde: Well Informed recalls that Crake pays for twelve candles every autumn and will not
          say why. Lore: Mysticism (Light) says that the dead who call are usually counting.

          Oswin: He knows this sky. The storm will break an hour after midnight.

          Finch: Blend In (Light) among the drinkers finds a hired blade off duty, who grumbles that
          he is guarding a book, and that the water gate at the back does not lock.

          Hedda: Architecture (Light), through the window: that tower is standing out of habit.

          If they go straight for the boy: Let them take the Mud Road. Most of the names are also
          scratched inside the chapel’s vestry. If they refuse the job, the bell rings at midnight
          and the one with least Composure wakes knee-deep in mud.
        handouts:
          - name: The reeve’s notice
            text: >-
              BY ORDER. There is no bell. The bell of Old Sallow was taken down and sold before the
              flooding, when all the inhabitants had removed of their own free will.

              Persons who hear the bell are to tie themselves to the bed.

              Nobody is to go out on the mud. Nobody is to go into the chapel, and above all nobody
              is to meddle with the door.

              A. Crake, Reeve
        leads-to: [The Sluice House, Nan Teasel’s Punt, The Mud Road]
        events:
          - name: Ask Marget who remembers the old village
            then:
              text: >-
                “Nan Teasel, the eel-wife. She was born there. And the reeve built the dam, but he has shut
                himself up in the sluice house with hired swords and the parish chest.” She looks at the
                clock. “You have time for one of them, before midnight.”
              set: leads
          - name: Work out what the bell wants
            check: "Lore: Mysticism (Light)"
            who: best
            success: >-
              The dead who call are usually counting, and have come out short. It may be nothing that the
              reeve buys twelve candles every autumn, and will not say why.
            failure:
              text: >-
                It takes the oldest man in the room, and three pints. “They’re counting,” he says. “Ask the
                reeve why he buys twelve candles every autumn.”
              money: -3
          - name: Drink with the off-duty guard
            check: Blend In (Light)
            who: best
            then: {set: water-gate}
            success: Twelve years a swordsman, he says, and he is guarding a book. And the water gate doesn’t even lock.
            failure:
              text: He knows just what you are doing, and charges 10P. The sluice house’s water gate does not lock.
              money: -10
          - name: Call on the reeve at the sluice house
            requires: leads
            then: {go-to: The Sluice House}
          - name: Find Nan Teasel
            requires: leads
            then: {go-to: Nan Teasel’s Punt}
          - name: Go straight out on the mud
            requires: leads
            then: {go-to: The Mud Road}

      - name: The Sluice House
        read-aloud: >-
          The sluice house squats on the end of the dam like a toad on a log. Every shutter is
          barred, and every crack leaks lamplight. Inside, someone is losing at dice.

          Under that you hear another voice, an old man’s, going round and round the same few words
          like a child learning a lesson. He gets as far as eleven, and stops, and begins again.
        notes: >-
          Inside: Four hired blades dice in the guardroom, and a poacher watches the wheel. Crake
          sits in the strongroom with the register. He is seventy, has not slept for nine nights,
          and will not fight. The water gate is a secret door: click it to open it.

          Finch: The water gate in the north wall opens straight into the strongroom. It takes Climb
          (Medium) along the wall, and the chest takes Lockpicking (Medium). On a failure the guards
          come, but if Finch passes Stealth (Light) they are surprised.

          Ysolde: Etiquette (Medium) gets them in as visitors of quality. A sleep on one guard is
          severity 1.

          Hedda: The wheel is rusted. Blacksmithing or Architecture (Medium) jams the sluice open,
          and then the water does not rise in the chapel at all.

          The guards: They take 15P each to go for a walk, and give up when two have fallen.

          Crake: Shown the shoe, he breaks. He gives them the register’s page and the chapel key. If
          anyone speaks to him kindly, or passes a Charisma test, he will come with them.

          If they burn the place or are driven off: Crake follows them over the mud alone, with the
          page in his hat.

          Measured: Unhurt, the ready-made party wins >99% of these fights, and on average 0.2 of
          them fall.
        map:
          fog: yes
          lighting: dim
          legend: {.: earth}
          rows: |
            ~~~~~~~~~~~~~~~~~~~~~~
            ~~~~~~MM~~~~~~~~~~~~~~
            ~~~~~~~~~~~~~~~~~~~~~~
            ~~~...##########$#####
            ~.....#...^...#.....^#
            ......#.b==b..#..RR..#
            .*....#.b==...+......#
            ......+.....b.#.C...=#
            .@@...#..GGG..####+###
            .@@...#.......+..p...#
            ......#########..WW.=#
            **............########
            ***...**......~~~~~..*
            ****.****....~~~~~~~**
          labels: {M: The mill pool, G: Guardroom, R: Strongroom, W: Wheel}
          secrets: {C: Crake}
        creatures:
          - {creature: Hired blade, count: 4, at: b, appears-on-sight: yes}
          - {creature: Poacher, at: p, appears-on-sight: yes}
        handouts:
          - name: A page of the register
            text: >-
              Removed from the parish, Michaelmas, of their own free will:

              Anna Reddle. Peter Reddle. Old Joan Fitch. Will Sedge, Mary Sedge and the baby. Hob
              Carter. Blind Simon. Alys Teasel. The two Miss Garlands. Tobit Hale, sexton.

              (The words “of their own free will” have been gone over so often that the pen has cut
              the paper. In the margin, in fresh ink: “What was the baby called?”)
        leads-to: [The Mud Road, Nan Teasel’s Punt]
        events:
          - name: Knock, as visitors of quality
            unless: inside
            check: Etiquette (Medium)
            who: best
            success:
              text: The guards have not been spoken to like that since they had mothers. One of them takes your coat.
              set: inside
              pacify: [Hired blade, Poacher]
              open: [[6, 7], [14, 6]]
            failure:
              text: “Quality,” says the man at the door, “doesn’t smell of eels.” Four stools go over.
              reveal: Hired blade
              open: [6, 7]
              fight: even
          - name: Pay the guards 60P to go for a walk
            unless: inside
            then:
              text: They discover an interest in the sunset, and take the lookout with them.
              set: inside
              money: -60
              dismiss: [Hired blade, Poacher]
              open: [[6, 7], [14, 6]]
          - name: Climb round to the water gate
            requires: water-gate
            unless: inside
            check: Climb (Medium)
            who: best
            success:
              text: It opens straight into the strongroom. The old man calls through the door that you are expected.
              set: inside
              pacify: [Hired blade, Poacher]
              open: [[6, 7], [14, 6], [16, 3]]
            failure:
              text: The mill pool is four inches deep, and very loud. The front door bangs open.
              effect: {damage: 1d4}
              reveal: Hired blade
              open: [6, 7]
              fight: even
          - name: Kick the door in
            unless: inside
            repeats: yes
            then: {reveal: Hired blade, open: [6, 7], fight: even}
          - name: The guards are beaten
            when: fight-won
            subject: Hired blade
            unless: inside
            then:
              text: Nobody was being paid enough for this. You hear the lookout leave by the wheel.
              set: inside
              dismiss: Poacher
              open: [14, 6]
          - name: Thrown off the dam
            when: fight-lost
            then:
              text: >-
                You wake at the foot of the dam. An old man is standing over you with a page in his hat. “I
                am Crake,” he says. “I heard about the boy. I had better come with you.”
              set: [inside, page, names, key, crake, saw-reeve]
              effect: {healing: 2d6}
              target: party
              hand-out: A page of the register
              go-to: The Mud Road
          - name: The strongroom
            when: flag
            requires: inside
            unless: page
            then: >-
              Reeve Crake is seventy, and has not slept for nine nights. He has both arms round the parish
              register. “There is no bell,” he says. “I put up a notice.”
          - name: Put Davy’s shoe on the table
            requires: inside
            unless: page
            then:
              text: >-
                He looks at it for a long time. “They wouldn’t leave. They sat in the chapel. I only locked
                the door to frighten them, and then it rained.” He tears a page out of the register, and
                takes a key from round his neck.
              set: [page, names, key, saw-reeve]
              give: Chapel key
              hand-out: A page of the register
          - name: Ask him, kindly, to come and say so
            requires: page
            check: Charisma (+2)
            who: best
            success: {text: He asks whether he will need his hat., set: crake}
            failure: “I could not face Mary Sedge,” he says, and turns his chair to the wall.
          - name: Jam the sluice open, to hold back the flood
            requires: page
            check: Architecture (Medium)
            who: best
            then: {set: jammed}
            success: One wedge does it. However hard it rains tonight, the mere will be slow to fill.
            failure:
              text: The wheel kicks like a horse before you get the wedge in. The mere will be slow to fill.
              effect: {damage: 1d6}
          - name: Set out across the mud
            requires: page
            then: {go-to: The Mud Road}
          - name: See Nan Teasel too, and be late
            requires: page
            unless: saw-nan
            then: {go-to: Nan Teasel’s Punt}

      - name: Nan Teasel’s Punt
        read-aloud: >-
          The eel-wife lives under an upturned boat in the dead reeds. Her traps hang empty all
          round it, knocking together in the first breath of wind.

          She is up on top of the boat, with her skirts in one hand and a frying pan in the other.
          “Don’t mind me,” she calls. “Mind them.” The reeds part in three places. The drought has
          brought the wild pigs down from the hills, and it has not improved their tempers.
        notes: >-
          The boars: They want her water butt. Oswin’s Lore: Biological or Trapping (Medium) lures
          them off, and so does rolling the butt away down the bank. Otherwise they charge.

          Nan’s story: She was twenty, and had slipped out of the chapel to fetch her mother’s
          shawl. She saw Crake turn the key. Nobody believed her, and she stopped telling it. She
          keeps the names as a rhyme: hand it out. Only she knows that the Sedge baby was called
          Robin.

          Her price: That they say it aloud in the taproom afterwards, with Crake in the room. Ask
          each of them whether they promise.

          Oswin: With her stores, Herbalism (Light) makes four doses of bog-myrtle salve. Each gives
          back 1d6 health, at any time outside a fight. On a failure he makes two.

          Her gift: Mud-boards for their feet, which add a die to every test on the Mud Road.

          If they leave her on the boat: She shouts the rhyme after them, with remarks.

          Measured: Unhurt, the ready-made party wins >99% of these fights, and on average 0.1 of
          them fall.
        map:
          legend: {.: grass}
          rows: |
            ****...***....~~~~~~
            ***.b...*......~~~~~
            **..........b...~~~~
            *......====......~~~
            .......====..b...~~~
            .......NNNN.....*~~~
            ...............**~~~
            .@@.....*.....**~~~~
            .@@....***...**~~~~~
            ......*****.**~~~~~~
          labels: {N: Nan’s boat}
        creatures:
          - {creature: Wild boar, count: 3, at: b}
        handouts:
          - name: Nan’s rhyme
            text: |-
              Anna and Peter, and Joan by the door,
              Hob, and Blind Simon asleep on the floor,
              Both the Miss Garlands, and Alys my mother,
              Will Sedge and Mary, who held one another,
              Robin, a week old, and not christened yet,
              And Tobit, who rings so we shall not forget.
        leads-to: [The Mud Road, The Sluice House]
        events:
          - name: Lure the boars off with eel bait
            unless: boars-gone
            check: Trapping (Medium)
            who: best
            success:
              text: They follow the smell into the reeds, in single file, like aldermen.
              set: boars-gone
              dismiss: Wild boar
            failure: {text: They like the bait. You are holding it., reveal: Wild boar, fight: even}
          - name: Roll her water butt down the bank
            unless: boars-gone
            check: Strength test
            who: best
            success:
              text: It was the water that they wanted. Butt and boars go away together into the dusk.
              set: boars-gone
              dismiss: Wild boar
            failure: {text: It goes a yard and rolls back. Now you are between them and it., reveal: Wild boar, fight: even}
          - name: Drive them off
            unless: boars-gone
            repeats: yes
            then: {reveal: Wild boar, fight: even}
          - name: The boars are beaten
            when: fight-won
            subject: Wild boar
            then: {text: “That’s the winter’s bacon” is all the thanks that you get., set: boars-gone}
          - name: Trampled
            when: fight-lost
            then:
              text: You wake to a clang. Nan has come down off the boat, and the frying pan has a new shape.
              set: boars-gone
              effect: {healing: 2d6}
              target: party
              dismiss: Wild boar
          - name: Ask Nan about the chapel
            requires: boars-gone
            then:
              text: >-
                “I was twenty. I’d slipped out for my mother’s shawl, and I saw Aldous Crake turn the key.
                Nobody believed me, so I made it a rhyme, to keep it dry.” She says it through. “Tobit never
                knew the baby’s name. It was Robin. Now, will you say all that in the taproom?”
              set: [names, robin, saw-nan]
              hand-out: Nan’s rhyme
          - name: Promise to say it, with Crake in the room
            requires: robin
            then:
              text: She spits on her hand and shakes yours. Then she ties her own mud-boards to your feet.
              set: promised
              effect: {modifiers: {tests: 1}, days: 1}
              target: party
          - name: Brew salve from her bog myrtle
            requires: robin
            check: Herbalism (Light)
            who: best
            success: {text: Four doses. It smells like a ditch with a cold., give: {Remedy: 4}}
            failure: {text: Half of it eats through the pot. The rest is probably fine., give: {Remedy: 2}}
          - name: Set out across the mud
            requires: robin
            then: {go-to: The Mud Road}
          - name: See the reeve too, and be late
            requires: robin
            unless: saw-reeve
            then: {go-to: The Sluice House}

      - name: The Mud Road
        read-aloud: >-
          You walk down a street that has been under water for forty years. The garden walls are
          still here, furred with dry weed. A line of small footprints, one shod and one bare, goes
          straight down the middle.

          Then the bell rings. You feel it in your teeth, and for a moment each of you is quite sure
          that you are late for something, and that everyone is waiting. Ahead, planks cross the
          last of the river. The water on both sides of them is moving against the wind.
        notes: >-
          The bell: Everyone tests Composure, at +2 if they have stopped their ears. Whoever fails
          walks on in a dream, and is surprised if there is a fight.

          The pool: Every eel in the mere has crowded into it. They strike when someone is halfway
          over, and do not follow more than two squares from the water.

          Oswin: Infravision shows nothing in the water, which is cold, but it shows one small warm
          spark in the chapel. Davy is alive.

          Hedda: Architecture (Medium) drops the old mill wall across the river to the north, and
          makes a dry way round. On a failure it falls short, and the eels are roused.

          Finch: Stealth (Hard) crosses without a ripple, and can take a rope for the others.

          If they wade or go round by the shore: Each tests Strength or loses 1d4 health in the
          sucking mud, and they arrive late, with the water rising.

          Afterwards: There is time for one Herbalism test on each of the hurt.

          Measured: Unhurt, the ready-made party wins >99% of these fights, and on average 0.1 of
          them fall.
        map:
          legend: {.: earth}
          rows: |
            ..........#.~~~~......**
            .####.....#.~~~~~......*
            .#..#.MMM.#..~~~~..###..
            .#........#..~e~~....#..
            ............~e~~e~......
            .@@........~~e~~e~~.....
            .@@.......==========.CCC
            ...........~~~e~~~~.....
            .##.##.....~~~~~e~~.....
            .#...#......~~e~~~..#.#.
            .#####..*...~~~~~...###.
            .......***.~~~~~........
          labels: {M: Mill wall, C: Chapel}
        creatures:
          - {creature: Giant eel, count: 8, at: e}
        events:
          - name: Two visits take too long
            when: arrival
            requires: [saw-reeve, saw-nan]
            then: {set: late}
          - name: The bell calls
            when: arrival
            check: Composure (+2)
            who: everyone
            success: You stop your ears with mud and hold on to one another, and the feeling passes.
            failure:
              text: You find that you are walking in step, and smiling. It is hard to attend to anything else.
              set: dreaming
          - name: Drop the old mill wall across the river
            unless: across
            check: Architecture (Medium)
            who: best
            success: {text: It lies down like a tired cow and makes a dry road., set: across, dismiss: Giant eel}
            failure: {text: It falls a yard short. The whole pool stands up., reveal: Giant eel, fight: even}
          - name: Creep over the planks with a rope
            unless: [across, dreaming]
            check: Stealth (Hard)
            who: best
            success: {text: Not a ripple. The others follow along the rope., set: across, dismiss: Giant eel}
            failure: {text: The middle plank is an eel., reveal: Giant eel, fight: even}
          - name: Wade round by the shore, and be late
            unless: across
            check: Strength test
            who: everyone
            then: {set: [across, late], dismiss: Giant eel}
            success: It takes an hour, and the mud lets go of each foot like an aunt saying goodbye.
            failure:
              text: It takes an hour, and the mud is full of broken crockery.
              effect: {damage: 1d4}
          - name: Walk over the planks
            unless: across
            repeats: yes
            then: {set: planks}
          - name: The eels strike
            when: flag
            requires: planks
            unless: [dreaming, across]
            repeats: yes
            then: {text: Every eel in the mere is in this pool., clear: planks, reveal: Giant eel, fight: even}
          - name: The eels strike at sleepwalkers
            when: flag
            requires: [planks, dreaming]
            unless: across
            then:
              text: You are halfway over, and still smiling, when the water comes apart.
              clear: [planks, dreaming]
              reveal: Giant eel
              fight: ambush
          - name: The eels are beaten
            when: fight-won
            subject: Giant eel
            then:
              text: The pool goes slack. You bind each other up on the far bank, in somebody’s front garden.
              set: across
              effect: {healing: 1d6}
              target: party
          - name: Pulled under
            when: fight-lost
            then:
              text: The flood puts you ashore at dawn, a mile downstream. The next dry summer, there is a new, small voice in the counting.
              end: defeat
          - name: Search the doctor’s house
            requires: across
            check: Intelligence (+1)
            who: best
            success:
              text: Doctors keep the good bottle up the chimney. This one kept his fees there too.
              give: [Healing Potion, Christening Spoon]
            failure:
              text: You find one sealed bottle, in the cellar, by way of the floor.
              effect: {damage: 1d4}
              give: Healing Potion
          - name: Follow the footprints to the chapel
            requires: across
            then: {go-to: The Drowned Chapel}

      - name: The Drowned Chapel
        read-aloud: >-
          The chapel door is shut with a padlock as big as a loaf. It is on the outside. Beside the
          hinge the wood has rotted into a hole that a child could just get through.

          Through it you can see pews, and the backs of heads. They sit very straight, and they
          drip. In the front row is one small dry head, nodding with sleep. A voice like a drain
          clearing says, “Ten. Eleven. No. We are not all here. I shall ring again.”

          The first drop of rain hits the back of your neck.
        notes: >-
          The door: Crake’s key, Lockpicking (Medium), or a Strength test, which is loud. Click it to
          unlock it. A fallen stretch of the south wall lets a climber into the vestry, where eleven
          names are scratched in the plaster, and “the baby”.

          The dead: Tobit is courteous, and asks them to sit and be counted. Only nine of his
          people can still stand. They rise if anyone touches Davy or the bell, or tries to leave.

          The names: Reading them takes three actions, and Ysolde’s Reading/Writing or a Composure
          test for each if there is fighting. Each action lays three of the drowned to rest. Tobit
          goes last, when he hears the baby’s name, Robin. Without it he will accept Crake’s
          confession, or a name that the party gives the child then and there.

          The bell: Climb (Medium) up the tower, then Hedda’s Architecture or Blacksmithing (Medium)
          on the headstock. It comes down through the floor, and the dead fall with it. Anyone under
          it tests Dexterity or takes 2d6.

          The water: From round 6, or round 3 if they came late, everyone living is at −1 die. Finch
          can get Davy out through the vestry in two turns.

          If they all fall: They wake in the pews at dawn, chin-deep. Crake has walked in and sat
          down among the dead, and the door stands open.

          Measured: Unhurt, the ready-made party wins >99% of these fights, and on average 1.4 of
          them fall.
        map:
          fog: yes
          legend: {.: flagstones}
          rows: |
            ~~~~~~~~~~~~~~~~~~~~~~~~
            ~~...~~#############~~~~
            ~......#...........#####
            .......#.d=.d=.d=..#...#
            .......#.d=.d=.D=..#.BB#
            ..@@...#...........+...#
            ..@@...&..........t#...#
            .......#.d=.d=..=..#####
            .......#.d=..=.d=..#~~~~
            ~......#######+#####~~~~
            ~~.........#.VVVV.#~~~~~
            ~~~~.......#......#~~~~~
            ~~~~~~.....###$####~~~~~
            ~~~~~~~~~.......~~~~~~~~
          labels: {B: Bell, V: Vestry}
          secrets: {D: Davy}
        creatures:
          - {creature: Barrow wight, name: Tobit Hale, at: t, appears-on-sight: yes}
          - {creature: Drowned one, count: 9, at: d, appears-on-sight: yes}
        leads-to: [Twelve Candles, A Quiet Night]
        events:
          - name: The dead keep their seats
            when: arrival
            then: {pacify: [Tobit Hale, Drowned one]}
          - name: The water is rising
            when: arrival
            requires: late
            unless: jammed
            then:
              text: You have been too long on the way. The water is at your knees already, and cold as a key.
              effect: {modifiers: {dice: -1}, rounds: 3}
              target: party
          - name: Unlock the door with Crake’s key
            requires: key
            unless: door
            then: {text: It turns as if it had been oiled every autumn., open: [7, 6]}
          - name: Pick the padlock
            unless: [door, key]
            check: Lockpicking (Medium)
            who: best
            success: {text: Forty years of rust let go with a sigh., open: [7, 6]}
            failure:
              text: It comes apart in your hand. Most of the parts are sharp.
              effect: {damage: 1d4}
              open: [7, 6]
          - name: Put a shoulder to the door
            unless: [door, key]
            check: Strength test
            who: best
            success: {text: The padlock holds. The door does not., open: [7, 6]}
            failure:
              text: It gives at the third try. So does the shoulder.
              effect: {damage: 1d4}
              open: [7, 6]
          - name: The sexton’s welcome
            when: door
            at: [7, 6]
            then:
              text: >-
                Nine heads turn. The sexton lowers the bell rope and bows, and water runs out of his sleeves.
                “Latecomers. Do sit, and be counted. But please do not touch the boy, or the bell.”
              set: door
              reveal: Tobit Hale
          - name: Ask who is missing
            speaker: Tobit Hale
            requires: door
            unless: [eleven, quiet]
            then: >-
              We were twelve. I call the roll, and it comes to eleven. If someone would only read it out with
              me. We wrote it on the vestry wall, while there was wall left.
          - name: Look in the vestry
            requires: door
            unless: [names, quiet]
            then:
              text: >-
                Eleven names are scratched in the plaster, each higher than the last. At the very top
                is “the baby”. The wall beside it has fallen in, forty years too late.
              set: names
              open: [[14, 9], [14, 12]]
          - name: Read out the names
            requires: [door, names]
            unless: quiet
            check: Composure (+1)
            who: best
            then: {set: eleven}
            success: >-
              At each name someone says “Here,” and is only water. Soon there is just the sexton, and a
              woman holding a bundle. “Eleven,” he says. “You see? It is always eleven.”
            failure:
              text: >-
                Your voice cracks, and each of them takes your hand in going, with fingers like January. That
                leaves the sexton, and a woman holding a bundle. “Eleven,” he says. “It is always eleven.”
              effect: {damage: 1d6}
          - name: The congregation leaves
            when: flag
            requires: eleven
            then: {dismiss: Drowned one}
          - name: “Robin. The baby’s name is Robin.”
            requires: [eleven, robin]
            then:
              text: “Robin,” says the sexton. “Of course it is. Twelve.” He coils the rope, and hangs it up.
              go-to: Twelve Candles
          - name: Let Crake speak
            requires: [eleven, crake]
            then:
              text: >-
                “I locked the door, Tobit. Count me.” The sexton looks him up and down. “Not yet, Aldous. But
                I shall keep you a seat, and that makes twelve.”
              set: confessed
              go-to: Twelve Candles
          - name: Give the child a name yourselves
            requires: eleven
            unless: robin
            then:
              text: >-
                There is no shortage of water. You christen the baby Rain, and its mother thinks it over and
                nods. “Twelve,” says the sexton, and lets go of the rope.
              go-to: Twelve Candles
          - name: Climb up to the bell
            requires: door
            unless: [eleven, quiet]
            check: Climb (Medium)
            who: best
            then: {set: tower}
            success: The tower is standing out of habit, and the bell hangs by one black peg.
            failure:
              text: The ladder has been under water for forty years. You get there on the second attempt.
              effect: {damage: 1d6}
          - name: Bring the bell down
            requires: tower
            unless: [eleven, quiet]
            check: Architecture (Medium)
            who: best
            success:
              text: The bell goes through the floor with a last, flat note. The dead drop like wet washing.
              set: quiet
              dismiss: [Tobit Hale, Drowned one]
            failure:
              text: The bell only tolls, and throws you down the tower. “That,” says the sexton, “is mine.”
              effect: {damage: 1d6}
              reveal: [Tobit Hale, Drowned one]
              fight: even
          - name: Seize the boy
            requires: door
            unless: [eleven, quiet]
            repeats: yes
            then:
              text: “I did ask,” says the sexton, and the congregation rises.
              reveal: [Tobit Hale, Drowned one]
              fight: even
          - name: The dead lie still
            when: fight-won
            subject: Tobit Hale
            then:
              text: The dead lie folded up between the pews. The bell rope is still swinging.
              set: quiet
              pacify: Drowned one
          - name: Counted
            when: fight-lost
            then:
              text: >-
                You wake in the pews at dawn, chin-deep, with Davy asleep on the pulpit. The door stands open.
                In the night Reeve Crake has walked in and sat down among the dead, and done what you could
                not. They are twelve now.
              end: defeat
          - name: Pick Davy up and run for the shore
            requires: quiet
            then: {go-to: A Quiet Night}

      - name: Twelve Candles
        read-aloud: >-
          You come up out of the mere with the rain roaring behind you and a sleepy boy complaining
          that he has lost a shoe. When you look back there are twelve small lights on the water,
          going away up the valley at a walking pace. One of them is being carried.

          The whole village is in the taproom, untying its ankles. The talk stops as you come in.
          Somebody has pulled out a chair for the reeve, and everyone is waiting to hear what you
          found.
        notes: >-
          Use this ending if the names were read.

          The last choice: Crake built the mills that feed these people, and he drowned their
          grandparents. Ask each player what their character says. If he is named, he does not deny
          it, and the village asks the party what should be done with him. If he is spared, he pays
          them 200P without being asked, and Nan Teasel never speaks to them again.

          Rewards: Marget’s 120P, or free beds for life if they refuse it. Give each character an
          advance.

          Another evening: The register has a second cut page, about another valley.
        ending: yes
        events:
          - name: Marget pays
            when: arrival
            then: {text: Marget Oule pushes the purse at you without looking. She is busy with a shoe., money: 120}
          - name: Crake has come back with you
            when: arrival
            requires: confessed
            then: Crake does not take the chair. He stands by it, dripping, and nods to you to begin.
          - name: Tell them who locked the door
            then:
              text: >-
                He does not deny it. Nobody shouts. In the end they make him sexton, and every autumn he reads
                twelve names from the dam, with Nan Teasel there to correct him.
              rest: yes
              award: 1
              end: victory
          - name: Say that it was nobody’s fault
            unless: promised
            then:
              text: >-
                The mills turn, and the reeve is much respected. A purse of 200P is left in your room, with no
                note. Next autumn he buys thirteen candles.
              money: 200
              rest: yes
              award: 1
              end: victory
          - name: Break your promise, and spare him
            requires: promised
            then:
              text: >-
                Crake sends round 200P, without being asked. Nan Teasel has walked three miles to hear you. She
                waits until you have quite finished, and then asks for her mud-boards back.
              money: 200
              rest: yes
              award: 1
              end: victory

      - name: A Quiet Night
        read-aloud: >-
          By dawn the mere is a mere again, brown and wide and pocked with rain. Marget Oule has not
          let go of her son for five hours. The mill wheels are turning, and the reeve has ordered a
          barrel opened.

          That night nobody walks. You lie in dry beds and listen to the gutters running. It is only
          on the very edge of sleep that you hear it, a long way down and very patient: someone with
          no bell to ring, counting.
        notes: >-
          Use this ending if the bell was broken, or the dead were beaten or fled from. If Davy was
          left behind, he is found on the bank at dawn, alive, and counts under his breath ever
          after.

          The last choice: Crake offers 200P for their silence, and for the page if they have it.
          Ask each player whether their character takes it.

          Rewards: Marget’s 120P. Give each character an advance.

          Another evening: There will be other dry summers. Whoever failed against the bell dreams
          of a pew with their own name on it.
        ending: yes
        events:
          - name: Marget pays, and Crake calls
            when: arrival
            then:
              text: >-
                Marget’s 120P is under your plate at breakfast. The reeve stops by with a heavier purse, and
                hopes that you did not notice which side of the door the padlock was on.
              money: 120
          - name: Take his 200P
            then:
              text: It is good money, though it never quite dries. There will be other hot summers.
              money: 200
              rest: yes
              award: 1
              end: victory
          - name: Tell the whole taproom about the padlock
            then:
              text: >-
                Half of them believe you. That evening Nan Teasel rows out with that half, and calls twelve
                names down into the water. It may be that the counting stops.
              rest: yes
              award: 1
              end: victory
