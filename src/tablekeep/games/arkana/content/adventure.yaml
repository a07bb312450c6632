game: arkana
name: The Last Fire on Harrow Pass
adventures:
  - name: The Last Fire on Harrow Pass
    about: >-
      Medicine for a fevered town must cross the mountains tonight, and the beacon that marks the
      way is burning in the wrong place.
    characters: [Berrin Holt, Sable Wren, Mother Anwen, Corwin Ash]
    introduction: >-
      The errand: The party carries three chests of fever-bark to Highdelve, a day ahead of forty
      people with the town’s winter grain. Both steer by the beacon on Harrow Pass.

      What is wrong: Six nights ago a wyvern settled in the beacon’s warm ashes and laid there. She
      threw the keeper, Edda Voss, down the stair. Some starving deserters under Sergeant Maddoc saw
      the dark, and lit a false fire above a ravine to wreck whoever came. Unless the true beacon is
      lit by dawn, the grain wagons will follow the false one or be lost in the snow.

      The three weights: Each chest is 20 pounds, and will save about thirty lives. When the mule is
      lost, add the chests to what the characters carry, and let encumbrance bite. Keep count of the
      chests, and of who is with the party: the ending depends on both.

      The night: Once dusk has fallen, tap “Change the light” and choose “A little light”. It stays
      so until Highdelve, and brings everyone down to their night vision.

      Running it: Allow about three hours. Read the text aloud and ask what they do. Use “Call for a
      check or a save” for attributes; players roll skills from their sheets. Creatures wait hidden
      until you tap “Reveal”, except the wardens, who appear when the party sees them. Injuries add
      up over the night, and every cast makes the next one harder. For an improvised spell, 2d10 is
      fair. Every fight can be
      avoided, and a party that avoids none may well not see the dawn.
    scenes:
      - name: The Wrong Light
        read-aloud: >-
          The snow began at noon, and by dusk the road is only a rumour. You have one mule, three
          chests of fever-bark, and a letter from a town where a dozen more fall sick each day.

          Then the cloud tears, and there is the beacon, yellow and steady, a little to the left of
          where you expected it. The mule takes four glad steps towards it and drops out of sight.
          The lead rope starts to run through the snow at your feet, very fast.
        notes: >-
          The rope: Ask who grabs it. The mule hangs over a drop, and the girth is tearing. Call for
          three checks, from anyone: STR at +20 to hold, Climbing or AGL to go down, and DEX to
          unbuckle. They save two chests whatever happens, the third with one pass, and the mule
          with three. Whoever fails takes 1d6. Hand out the letter when things are calm.

          Berrin: He has crossed here nine times, and needs no roll to know that the beacon should
          be higher, and due north.

          Sable: Tracking at +20 finds a limping trail, days old, that leads down to the tarn. Wolf
          prints lie on top of it, and those are fresh.

          Corwin: The true beacon burns white, on a powder that the old wardens made. This is
          somebody’s furniture.

          The choice: Make for the false light and whoever lit it, or follow the limping trail.

          If they camp or turn back: The wolves come to them. Go on to the tarn, and let the
          keeper’s hut be what they stumble on in the dark.
        handouts:
          - name: The letter from Highdelve
            text: >-
              To whoever will carry it.

              We have ninety down with the shaking fever, and our physician was the eleventh. A
              chest of bark will treat thirty. Please send three.

              The grain wagons will be one day behind you. Tell them as I tell you: do not trust the
              road, which moves. Keep the white fire dead ahead, and you cannot go wrong. It has not
              been out in two hundred years.

              Ishbel Carrow, for the town
        leads-to: [The False Beacon, Wolves on the Tarn]
        events:
          - name: Grab the rope and haul
            unless: rope
            check: STR (+20)
            who: best
            then: {set: rope}
            success:
              text: The mule comes back over the edge a foot at a time, with all three chests and no gratitude.
              set: mule
            failure:
              text: The rope takes the skin off your hands, and the girth parts. You save the chests. The mule is a long time landing.
              effect: {damage: 1d6, ignores-armour: yes}
          - name: Climb down and pass the chests up
            unless: rope
            check: AGL (+20)
            who: best
            then: {set: rope}
            success:
              text: One, two, three. Relieved of them, the mule walks up the cliff by itself.
              set: mule
            failure:
              text: Two chests go up. The third goes down, with the mule, and you very nearly make it a party.
              set: [chest-dropped, short]
              effect: {damage: 1d6, ignores-armour: yes}
          - name: That is not the beacon
            when: flag
            requires: rope
            then:
              text: >-
                You get out the letter and read it again. The true beacon burns white, and should be higher.
                This is somebody’s furniture. And forty people with the town’s grain are a day behind you.
              hand-out: The letter from Highdelve
          - name: Search the snow for tracks
            requires: rope
            check: AWA (+20)
            who: best
            then: {set: trail}
            success: A limping trail, days old, leads down towards a tarn. The wolf prints on top of it are fresh.
            failure:
              text: You find a limping trail by falling down it. It leads towards a tarn, and wolves have used it since.
              effect: {damage: 1d4, ignores-armour: yes}
          - name: Make for the false light
            requires: rope
            then: {go-to: The False Beacon}
          - name: Follow the limping trail
            requires: trail
            then: {go-to: Wolves on the Tarn}

      - name: The False Beacon
        read-aloud: >-
          The fire is built of wagon wheels, on the far lip of a ravine. From the road you would
          never have seen the gap. Down in the dark a cart lies on its back, and someone has been
          over it very thoroughly for anything that could be eaten.

          Four figures sit close to the flames in what were once the king’s colours. They are
          boiling a harness. The biggest of them is carefully cutting it into four equal parts.
        notes: >-
          The deserters: Maddoc, two spearmen who can barely stand, and a lookout with a bow. They
          have wrecked one cart, and the carter died. They have not talked about it since. They know
          that something with wings has taken the beacon, and where the keeper’s hut is.

          Berrin: He served a season under Maddoc, who once carried him four miles. If he calls out,
          there is a parley. Food, and Persuasion or CHA at +20, brings them over. Without food
          there is no bonus.

          Sable: Stealth gets her over the fallen pine unseen, to take the lookout’s bow or to shoot
          first. Crossing it in a fight takes an AGL check, and a fall is 2d10.

          Corwin: One Energy spell snuffs the fire or makes it roar. The deserters save on WIL or
          are Afraid.

          A fight: They yield when Maddoc falls. Do they hang, go free, or carry chests? Change the
          side of any who come along to Party, and they stay from scene to scene. Maddoc alone is
          enough: the rest can go down to warn the wagons.

          If the false fire is left burning: Remember it at dawn.

          Measured: Unhurt, the ready-made party wins >99% of these fights, and on average 0.0 of
          them fall.
        map:
          legend: {.: snow}
          rows: |
            **......%%%%%........***
            *.......%%%%%...a.....**
            .........%%%%..........*
            .@@......%%%%%....!!....
            .@@......%%%%%..s.!!.m..
            ........=======.........
            .........%%%%%....s.....
            *........%%%%%%...FFF...
            **........%%%%%%.......*
            ***.......%RRRR%%.....**
            ****......%%%%%%%...****
          labels: {F: The false fire, R: Ravine}
        creatures:
          - {creature: Veteran, name: Sergeant Maddoc, at: m}
          - {creature: Goblin, name: Starved deserter, count: 2, at: s}
          - {creature: Bandit archer, name: Lookout, at: a}
        leads-to: The Keeper’s Hut
        events:
          - name: Call across the ravine
            unless: [parley, settled]
            then:
              text: The big man gets up slowly, with the knife still in his hand. “Maddoc,” he says. “Sergeant. Was.”
              set: parley
              reveal: [Sergeant Maddoc, Starved deserter, Lookout]
              pacify: [Sergeant Maddoc, Starved deserter, Lookout]
          - name: Creep over the fallen pine
            unless: [parley, settled]
            check: AGL (+10)
            who: best
            success:
              text: They are all watching the pot.
              reveal: [Sergeant Maddoc, Starved deserter, Lookout]
              fight: surprise
            failure:
              text: The pine rolls over, and you finish the crossing underneath it, loudly.
              effect: {damage: 1d10, ignores-armour: yes}
              reveal: [Sergeant Maddoc, Starved deserter, Lookout]
              fight: even
          - name: Ask about the cart
            speaker: Sergeant Maddoc
            requires: parley
            unless: settled
            then: We thought he would stop at the edge. We only wanted him to stop. It was turnips. We haven’t talked about it.
          - name: Share your supper, and ask for their help
            requires: parley
            unless: settled
            check: CHA (+30)
            who: best
            then: {set: [settled, warned]}
            success:
              text: >-
                They eat without a word. Then Maddoc kicks the fire over the edge, gives you the flask that
                he was saving for the last of them, and marches his men off to warn the wagons.
              set: maddoc
              give: Healing potion
              dismiss: [Sergeant Maddoc, Starved deserter, Lookout]
            failure:
              text: They take the supper, and twenty coins too. But they put the fire out before they go.
              money: -20
              dismiss: [Sergeant Maddoc, Starved deserter, Lookout]
          - name: Make them answer for the cart
            unless: settled
            repeats: yes
            then: {reveal: [Sergeant Maddoc, Starved deserter, Lookout], fight: even}
          - name: The deserters yield
            when: fight-won
            subject: Sergeant Maddoc
            then:
              text: They seem almost glad that it is over. You kick the fire into the ravine, and find the carter’s purse.
              set: [settled, warned]
              money: 24
              give: Healing potion
              pacify: [Starved deserter, Lookout]
          - name: Robbed
            when: fight-lost
            then:
              text: You wake by the fire, under Maddoc’s coat. They have gone, with your food. They read the letter, and left the chests.
              set: [settled, warned]
              effect: {healing: 2d10}
              target: party
              dismiss: [Sergeant Maddoc, Starved deserter, Lookout]
          - name: What the deserters know
            when: flag
            requires: settled
            then: They have told you this much. Something with wings has taken the beacon, and the keeper is lying in a hut by the tarn.
          - name: Go to the keeper’s hut
            requires: settled
            then: {go-to: The Keeper’s Hut}

      - name: Wolves on the Tarn
        read-aloud: >-
          The trail comes down through black pines to a frozen lake. On the far shore is a stone
          hut, with no smoke. Someone inside is beating a pan with a spoon, slowly, like a person
          who has been doing it for days.

          The wind has swept the ice bare, and in the middle it is dark and ticks to itself. Six
          grey boulders lie around the hut’s door. One of them yawns.
        notes: >-
          The wolves: They are waiting for the pan to stop. They go for the mule, or for whoever
          carries most, and run when two have fallen. Roll the party’s senses in secret: whoever
          hears the ice can place its thin patch exactly.

          The ice: The dark patch bears a wolf, but not a person with a load. Anyone who steps on it
          checks LUC, at −20 in chain mail, or goes through for 1d10 and loses any chest.

          Sable: Stealth through the pines puts her downwind, with a shot before the fight.

          Corwin: Lightning on the ice drops every wolf that stands on it into the water, and out of
          the fight. Someone must first be the bait.

          Mother Anwen: Herb Lore knows that a handful of fever-bark on a torch makes a smoke that
          no beast will face. It costs a third of a chest.

          If they give the wolves the mule: It works. Say nothing about it, and let them walk by.

          If the false fire is left burning: Remember it at dawn.

          Measured: Unhurt, the ready-made party wins 99% of these fights, and on average 0.1 of
          them fall.
        map:
          legend: {.: snow}
          rows: |
            ****....***......*****
            **.......~~~~~..w..***
            *......~~~~~~~~~.w....
            ......~~~~~~~~~~..####
            .@@..~~~~TTT~~~~.w#..#
            .@@..~~~~~~~~~~~..+.=#
            ......~~~~~~~~~..w####
            *......~~~~~~~..w..HH.
            ***......~~~...w.....*
            *****..........**..***
          labels: {H: Hut}
          secrets: {T: Thin ice}
        creatures:
          - {creature: Wolf, count: 6, at: w}
        leads-to: The Keeper’s Hut
        events:
          - name: Stalk them through the pines
            unless: wolves-gone
            check: AGL (+10)
            who: best
            success: {text: You come out downwind with all six facing the door., reveal: Wolf, fight: surprise}
            failure: {text: A branch drops its snow on you. Six heads come round., reveal: Wolf, fight: even}
          - name: Bait them on to the thin ice
            unless: wolves-gone
            check: LUC check
            who: best
            success:
              text: The dark patch bears you, just. It does not bear six wolves at a gallop. They swim for the far shore.
              set: wolves-gone
              dismiss: Wolf
            failure:
              text: The dark patch bears wolves very well. It is you that it objects to.
              effect: {damage: 1d10, kind: cold, ignores-armour: yes}
              reveal: Wolf
              fight: even
          - name: Burn some fever-bark, for the smoke
            unless: wolves-gone
            then:
              text: No beast will face it. The wolves leave, sneezing. That was ten people’s medicine.
              set: [wolves-gone, bark-burnt, short]
              dismiss: Wolf
          - name: Give them the mule
            requires: mule
            unless: wolves-gone
            then: {text: It works., set: wolves-gone, clear: mule, dismiss: Wolf}
          - name: Walk up to the door, armed
            unless: wolves-gone
            repeats: yes
            then: {reveal: Wolf, fight: even}
          - name: The thin ice
            when: region
            at: T
            check: LUC (-10)
            success: The ice ticks, and thinks about it, and holds.
            failure:
              text: The ice opens like a trapdoor. The cold is like being hit with a plank.
              effect: {damage: 1d10, kind: cold, ignores-armour: yes}
          - name: The pack is beaten
            when: fight-won
            subject: Wolf
            then: {text: The tarn is quiet. The spoon stops., set: wolves-gone}
          - name: The pack wins
            when: fight-lost
            then:
              text: The pan goes on beating for another day. In spring a shepherd finds some chests of bark, hardly damp.
              end: defeat
          - name: Knock at the hut
            requires: wolves-gone
            then: {go-to: The Keeper’s Hut}

      - name: The Keeper’s Hut
        read-aloud: >-
          It is colder inside than out. An old woman lies under a heap of sacks, with one leg
          splinted to a soup ladle. Her eyes go to your faces, then to the chests, and then to the
          window, where the top of the pass is one more piece of the dark.

          “Thirty-one years I kept it in,” she says. “Then she came down out of the cloud and sat in
          it, like a hen. Is there anyone on the road behind you?” She sees the answer. “Then help
          me up.”
        notes: >-
          Edda Voss: Her leg is broken and she has the shaking fever. She cannot be helped up. She
          gives them the beacon’s book, and a bag of white-fire powder, which needs only a spark.

          Mother Anwen: A Physical spell or Berrin’s First Aid saves the leg. The fever needs bark
          that was counted out for someone in Highdelve, unless Herb Lore finds a way to stretch it.
          Edda tells them not to waste it on her.

          Corwin: Old Lore on the book gives the rest of the wardens’ rule: the dead ask “Who keeps
          the fire?”, and the answer is “Whoever is cold.”

          Rest: An hour by a fire, with the last of the wardens’ cordial, gives everyone back 3d10
          IP. Use “Heal by magic” in the tools. There is time for one hour only.

          The choice: The Wardens’ Stair goes up inside the mountain, out of the wind, and is
          guarded. The Goat’s Ledge goes up outside, and is very bad with a load.

          If they would leave the beacon and press on: The only road to Highdelve passes under it,
          and she hunts whatever moves there. If they go back to put out the false fire, let them,
          in place of the hour’s rest. They still get the cordial.
        handouts:
          - name: The beacon’s book
            text: >-
              (The first page, in a very old hand.) We who built the stair will keep it after. Let
              whoever climbs carry a flame, and answer when asked.

              (The last page.) 9th. Clear. Fire in. 10th. Snow. Fire in. Something large about the
              crag. 11th. She is in the fire bowl. Fire OUT. 12th. Leg bad. Saw two eggs before she
              saw me. She has not left them to feed. 13th. She only wants them warm. I would not
              mind, if it were anywhere else.
        leads-to: [The Wardens’ Stair, The Goat’s Ledge]
        events:
          - name: Ask her what must be done
            then:
              text: >-
                She gets as far as one elbow. “Edda Voss. I can’t, can I? Then take the book, and this powder.
                It only needs to be in the bowl, with a spark. There’s the stair inside the mountain, which is
                guarded, and the ledge outside, which is a ledge.”
              set: powder
              give: White-fire powder
              hand-out: The beacon’s book
          - name: Study the beacon’s book
            requires: powder
            check: INT (+10)
            who: best
            then: {set: password}
            success: It is in the margin, in the old script. The dead ask “Who keeps the fire?” The answer is “Whoever is cold.”
            failure:
              text: You read until your fingers freeze. “Oh, that,” says Edda. “When they ask, say ‘Whoever is cold.’”
              effect: {damage: 1d4, kind: cold, ignores-armour: yes}
          - name: Treat her leg and her fever
            requires: powder
            check: INT (+20)
            who: best
            then: {set: edda}
            success: You set the leg, and make a dose from the dust in the bottom of a chest. She calls it a waste, and drinks it.
            failure:
              text: You set the leg, but the fever takes a whole handful of bark. It was counted out for somebody else.
              set: short
          - name: Rest an hour by the fire
            requires: powder
            unless: hour
            then:
              text: You burn her chair, at her insistence, and pass round the last of the wardens’ cordial.
              set: hour
              effect: {healing: 3d10}
              target: party
          - name: Spend the hour putting out the false fire
            requires: powder
            unless: [hour, warned]
            then:
              text: Whoever lit it runs off at the sight of you. You drink the wardens’ cordial on the way back, at a trot.
              set: [hour, warned]
              effect: {healing: 1d10}
              target: party
          - name: Take the Wardens’ Stair
            requires: [powder, hour]
            then: {go-to: The Wardens’ Stair}
          - name: Take the Goat’s Ledge
            requires: [powder, hour]
            then: {go-to: The Goat’s Ledge}

      - name: The Wardens’ Stair
        read-aloud: >-
          The door shuts out the wind so suddenly that your ears ring. Three hundred steps go up
          through the rock, each worn to a dish, and end in a little room with a bronze door.

          Beyond it, something dry gets to its feet. Then four more. A voice with no breath behind it
          asks, quite gently, “Who keeps the fire?”
        notes: >-
          The dark: Without a flame nobody can see at all. Mother Anwen has a lantern, and Berrin a
          torch, which they must light.

          The wardens: They let pass anyone who carries a flame and answers “Whoever is cold”, or
          says anything that means as much. Old Lore, or INT at −10, reads it off the lintel. To
          “Nobody” or to a drawn blade they attack, and everyone saves on WIL or is Afraid for two
          rounds. They never leave the hall.

          The price: One of the party must swear to keep the beacon until another keeper comes. The
          wardens mean it. Ask who.

          The store: Sable’s Tracking or anyone’s AWA notices the draught in the south wall. Inside
          are a jar of oil and an iron fire-pot, big enough for two eggs, that stays warm all night.
          The wardens show it to whoever has sworn.

          If they run: The upper door is not locked, and the wardens are slow.

          Measured: Unhurt, the ready-made party wins >99% of these fights, and on average 0.1 of
          them fall.
        map:
          fog: yes
          lighting: dark
          legend: {.: flagstones}
          rows: |
            ......############....
            ......#....k.....#....
            #######.k#....#k.#####
            #.@@..#....!!....#...#
            #.@@..+....!!....+.UU.
            #.....#..........#...#
            #.SSS.#..#....#..#####
            #.....#..k....k..#....
            ###.########$#####....
            ..#.#.....#.PP.#......
            ..#.#.....#=...#......
            ..#.#.....######......
          labels: {S: Stair, U: Up}
          secrets: {P: Fire-pot}
        creatures:
          - {creature: Skeleton, name: Warden, count: 5, at: k, appears-on-sight: yes}
        leads-to: The Fire Bowl
        events:
          - name: The wardens wait for an answer
            when: arrival
            then: {pacify: Warden}
          - name: “Whoever is cold.”
            requires: password
            unless: [answered, passed]
            then: {set: answered}
          - name: Read the answer off the lintel
            unless: [password, answered, passed]
            check: INT (-10)
            who: best
            then: {set: answered}
            success: Under the soot are three words, and you say them. “Whoever is cold.”
            failure:
              text: You guess twice, and each time a chill goes through you like a nail. “I’m cold,” you say. It is near enough.
              effect: {damage: 1d10, kind: cold, ignores-armour: yes}
          - name: The wardens’ price
            when: flag
            requires: answered
            unless: passed
            then:
              text: >-
                The bronze door swings open on five skeletons in the rags of good coats. “That is so,” says the
                first. “And the fire has no keeper. Which of you will stay, until another comes?”
              reveal: Warden
              open: [6, 4]
          - name: Swear to keep the beacon
            requires: answered
            unless: passed
            then:
              text: >-
                Five hands are laid on your head, as light as twigs. They open a store in the south wall, and
                bring out an iron fire-pot that stays warm all night. It would hold, say, two eggs.
              set: [passed, sworn, fire-pot]
              give: Wardens’ fire-pot
              open: [[12, 8], [17, 4]]
          - name: Draw your weapons
            unless: passed
            repeats: yes
            then:
              text: “Then it is still us,” says the voice, sadly.
              effect: {kind: mind, save: WIL, condition: Afraid, turns: 2}
              target: party
              reveal: Warden
              open: [6, 4]
              fight: even
          - name: Run for the upper door
            unless: passed
            check: AGL (+10)
            who: everyone
            then: {set: passed, open: [[6, 4], [17, 4]]}
            success: They are two hundred years old, and you are through before they have finished being disappointed.
            failure:
              text: They are slow, but they have long arms. You get through, and leave some skin with them.
              effect: {damage: 2d8}
          - name: The wardens fall
            when: fight-won
            subject: Warden
            then: {text: The last skull rolls to the stair. You hear it go down all three hundred., set: passed}
          - name: Carried out
            when: fight-lost
            then:
              text: You wake outside the upper door, laid in a row. They still want the fire lit.
              effect: {healing: 2d10}
              target: party
              go-to: The Fire Bowl
          - name: Trace the draught in the south wall
            requires: passed
            unless: fire-pot
            check: AWA (+10)
            who: best
            then: {set: fire-pot, open: [12, 8]}
            success:
              text: A slab turns. Behind it is an iron fire-pot that stays warm all night, big enough for two eggs.
              give: Wardens’ fire-pot
            failure:
              text: A slab turns, on your fingers. Behind it is an iron fire-pot, big enough to keep two eggs warm.
              effect: {damage: 1d6, ignores-armour: yes}
              give: Wardens’ fire-pot
          - name: Climb out to the beacon
            requires: passed
            then: {go-to: The Fire Bowl}

      - name: The Goat’s Ledge
        read-aloud: >-
          The ledge is as wide as a tea tray and tilts outward. On your right hand is the mountain.
          On your left, a long way down, is a string of tiny lights, creeping along the valley. The
          grain wagons have not waited for morning.

          Halfway up, the ledge stops. It begins again eight feet farther on.
        notes: >-
          The gap: Someone must take a line over, with Climbing at +20 or AGL. This is Sable’s
          moment. On a failure she gets there, and takes 1d10. The rest check AGL at +30 on the
          line, or at +10 with a chest or in chain mail. Whoever fails chooses: 2d10 against the
          rock, or let go of what they carry. The mule cannot come this way.

          The cold: At the top everyone checks HEA or loses 1d6 IP. A Physical spell from Mother
          Anwen spares them all.

          Corwin: A flash of lightning from here would halt the wagons for an hour, and undo the
          false fire’s harm. It would also wake the wyvern.

          What they gain: They come out above and behind her. Unless she was woken, they have one
          round of actions before the fight, and +20 to Stealth. There is a dead goat in the drift,
          which a starving animal might like.

          If they lose their nerve: The stair is still there. Use “Go to any scene” in the tools.
        leads-to: The Fire Bowl
        events:
          - name: Jump the gap with a line
            unless: line
            check: AGL (+20)
            who: best
            then: {set: line}
            success: You land like a cat, and tie off round a spike of rock.
            failure: {text: You arrive with your chin. The line is across., effect: {damage: 1d10, ignores-armour: yes}}
          - name: Bring everyone over, with the chests
            requires: line
            check: AGL (+20)
            who: everyone
            then: {set: above}
            success: Nobody looks down, and nobody lets go of anything.
            failure:
              text: The line sags, and swings you into the mountain one after another. Nobody lets go of a chest.
              effect: {damage: 1d10, ignores-armour: yes}
          - name: Signal to the wagons to stop
            requires: above
            unless: warned
            then:
              text: You send up a pinch of white fire. The little lights halt. Overhead, something large wakes up.
              set: [warned, woken]
          - name: Dig out what is in the drift
            requires: above
            check: HEA (+20)
            who: best
            then: {set: goat}
            success: It is the goat. A starving animal might like it.
            failure:
              text: It is the goat, which a starving animal might like. You can no longer feel your hands.
              effect: {damage: 1d6, kind: cold, ignores-armour: yes}
          - name: Climb over the top
            requires: above
            then: {go-to: The Fire Bowl}
          - name: Go back, and take the stair
            unless: line
            then: {go-to: The Wardens’ Stair}

      - name: The Fire Bowl
        read-aloud: >-
          The top of the pass is a ring of broken wall under enormous stars. In the middle stands an
          iron bowl as wide as a threshing floor, and it is full of wyvern.

          She is thinner than you expected. Frost has grown along her wings where she has spread
          them over the ashes, and under one of them you glimpse two eggs, the colour of slate. The
          ashes have been cold for days. She lifts her head, and the sting comes up behind it. In
          the east there is a line of grey.
        notes: >-
          The task: Get the powder into the bowl, and a spark after it. It will kill the eggs if
          they are still there.

          Fight her: She has two actions a turn, and stays within three squares of the eggs.
          Lighting the bowl under her, with an Energy spell or a thrown torch (DEX), does her 3d10,
          and she then fights to the death.

          Move the nest: She follows her eggs. Food draws her head away; Sable’s Stealth gets into
          the bowl; Berrin’s STR at +10 lifts out both at once. They need somewhere warm: the
          wardens’ fire-pot, the old oven that Corwin can heat, or a fire made of one chest of bark.
          Each failed check costs a round of her attacks. Three passes do it, and end any fight.

          Mother Anwen: One egg is failing. If her spell quickens it, the wyvern hears it stir, and
          lets Anwen do as she likes.

          If they are beaten: She does not pursue. Whoever is last awake sees Edda Voss come over
          the wall on her hands and knees, with a tinderbox in her teeth.

          Measured: Unhurt, the ready-made party wins 95% of these fights, and on average 0.6 of
          them fall.
        map:
          legend: {.: snow, "#": rock}
          rows: |
            ......................
            .....####..#####......
            ....##.........##.....
            ...##...........####..
            ...#....%%%%%....OO#..
            .@@....%%%w%%%.....#..
            .@@....%%%%%%%...###..
            ...#....%%%%%....#....
            ...##...BBBBB.........
            ....##.==......##..*..
            .*...####..#####..***.
            ***..............*****
          labels: {B: Fire bowl, O: Oven}
        creatures:
          - {creature: Brooding wyvern, name: Wyvern, at: w}
        events:
          - name: She watches you
            when: arrival
            then:
              text: The powder must go in that bowl, and it will kill the eggs if they are still there. She would follow them anywhere.
              reveal: Wyvern
              pacify: Wyvern
          - name: Throw her the goat
            requires: goat
            unless: [eggs, bowl-empty]
            then: {text: She has not eaten for six days. You could walk off with the bowl. You settle for the eggs., set: eggs}
          - name: Creep in under her wing for the eggs
            unless: [eggs, bowl-empty]
            check: AGL (+10)
            who: best
            then: {set: eggs}
            success: They are as heavy as anvils, and nearly as cold. She does not notice until you are out.
            failure:
              text: The sting goes through your coat and some way into you. You come out rolling, with both eggs.
              effect: {damage: 2d10+3}
          - name: Put the eggs in the wardens’ fire-pot
            requires: [eggs, fire-pot]
            unless: bowl-empty
            then: {set: [bowl-empty, nest]}
          - name: Get the old oven going for the eggs
            requires: eggs
            unless: [bowl-empty, fire-pot]
            check: DEX (+10)
            who: best
            success: {text: It catches at the second spark., set: [bowl-empty, nest]}
            failure:
              text: The tinder is wet, and she has counted her eggs.
              reveal: Wyvern
              fight: even
          - name: Burn a chest of bark to warm the eggs
            requires: eggs
            unless: [bowl-empty, fire-pot]
            then: {text: It burns beautifully. It was thirty people’s medicine., set: [bowl-empty, nest, chest-burnt, short]}
          - name: She follows her eggs
            when: flag
            requires: nest
            then:
              text: >-
                She pours out of the bowl with her sting up, and stops. Inside one of the eggs, something has
                begun to tap. She curls round the warmth, and forgets that you exist.
              pacify: Wyvern
          - name: Drop on her from above
            requires: above
            unless: [woken, eggs, bowl-empty]
            then: {reveal: Wyvern, fight: surprise}
          - name: Fight her for the bowl
            unless: [eggs, bowl-empty]
            repeats: yes
            then:
              text: She sees the bag, and knows what it is for.
              reveal: Wyvern
              fight: even
          - name: The wyvern is dead
            when: fight-won
            then: {text: She dies with one wing still spread over nothing in particular., set: bowl-empty}
          - name: Edda Voss lights the fire
            when: fight-lost
            then:
              text: >-
                The last thing that you see is Edda Voss, coming over the wall on her hands and knees with a
                tinderbox in her teeth. You wake at noon beside a white fire. There is no sign of the wyvern,
                or of her.
              set: edda-lost
              clear: edda
              effect: {healing: 1d10}
              target: party
              go-to: Highdelve
          - name: Light the beacon
            requires: bowl-empty
            then:
              text: The fire goes up forty feet, as white as noon. Far down the valley, very small, somebody cheers.
              go-to: Highdelve

      - name: Highdelve
        shops:
          - {name: Highdelve’s market, common-gear: yes}
        read-aloud: >-
          You come down the north side with the sun on your faces and your shadows blue on the snow.
          Highdelve is a smear of chimneys at the foot of the slope. Too few of them are smoking.

          A woman is waiting at the gate with a blanket over her head and a list in her hand. She
          looks up at the pass behind you for a long moment. Then she looks at what you are
          carrying, and you see her lips move as she counts.
        notes: >-
          The count: Each chest saves thirty of the ninety. If any is missing, Ishbel Carrow asks
          Mother Anwen to help choose. Herb Lore stretches what there is by ten more.

          The wagons: With the beacon lit they arrive at noon, less the first wagon if the false
          fire still burned and nobody warned them. With no beacon they are still up there, and that
          is the next adventure.

          Loose ends: Ask each player for one. Who keeps the fire now? What is said about Maddoc and
          the carter? If the eggs lived, travellers tell for years of a beacon with three wyverns
          asleep around it, and no bandits for forty miles.

          Rewards: 30 coins each for every chest, and two skill slots. Finishing the adventure heals
          their accumulated injury.
        events:
          - name: Three chests
            when: arrival
            unless: short
            then:
              text: “Ninety,” says Ishbel Carrow. She folds up the list and sits down in the snow.
              money: 360
          - name: Too little bark
            when: arrival
            requires: short
            then:
              text: It does not come to ninety. Ishbel Carrow pays you anyway, and turns her list over to start a shorter one.
              money: 240
          - name: The wagons arrive
            when: arrival
            requires: warned
            then: The grain wagons come in behind you, every one, complaining about the road.
          - name: The first wagon is lost
            when: arrival
            unless: warned
            then: The grain wagons come in behind you, all but the first. It saw a yellow light before it saw the white one.
          - name: Stay up with the sick, and stretch the bark
            requires: short
            check: INT (+20)
            who: best
            success: You boil every chip three times. It is ten more lives than the arithmetic allowed.
            failure:
              text: You do it by going without sleep for four nights. It is a few more lives, and you have the cough until spring.
              effect: {damage: 1d6, ignores-armour: yes}
          - name: Speak for Maddoc before the town
            requires: maddoc
            then: >-
              He has walked in at the head of the wagons, and tells them about the carter himself. They
              sentence him to the man’s round, and his widow’s firewood, for life.
          - name: Go back up, as you swore
            requires: sworn
            then:
              text: >-
                You keep the fire until the thaw, when another keeper comes. The wardens turn out to play a
                slow, good game of draughts.
              rest: yes
              award: 2
              end: victory
          - name: Look back at the pass
            requires: nest
            then:
              text: >-
                For years afterwards, travellers tell of a white fire with three wyverns asleep around it, and
                of no bandits for forty miles.
              rest: yes
              award: 2
              end: victory
          - name: Find a bed
            unless: [nest, edda-lost]
            then:
              text: >-
                The white fire shines in at the window all night. It has been out once in two hundred years,
                and nobody in Highdelve will ever let you pay for a drink.
              rest: yes
              award: 2
              end: victory
          - name: Tell them who lit the fire
            requires: edda-lost
            then:
              text: It should have been you. They write it in the beacon’s book, in her own style. “16th. Clear. Fire in.”
              rest: yes
              award: 1
              end: defeat
creatures:
  - name: Brooding wyvern
    rank: 14
    about: She has not eaten since she laid, and she will not leave the nest to do it.
    icon: winged
    sites: [wilds, ruins]
    token-size: 2
    npc: {injury-points: 140, attack: 55, damage: 2d10+3, armour: 3, actions: 2, AGL: 70, HEA: 90, WIL: 60}
    tactics: {doors: cannot, nerve: fearless}
