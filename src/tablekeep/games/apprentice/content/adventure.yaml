game: apprentice
name: One Level Spoonful
adventures:
  - name: One Level Spoonful
    about: >-
      The master is out until six. All you have to do is feed the sourdough. It is not a difficult
      instruction.
    characters: [Marigold Thrupp, Edwin Pell-Mell, Posy Nightjar, Wick]
    introduction: >-
      The trouble: Master Umbrage’s sourdough starter is ninety years old, and is called Gerald. He
      is to have one level spoonful of flour a day. This morning each of the four apprentices,
      separately and meaning well, gave him one. Gerald is now the size of a pony, and has
      ambitions.

      What Gerald wants: For ninety years he has watched bits of himself go off to be loaves, and
      nobody has ever said how they did. He is going to the village show, to win. He is never cruel.
      He speaks in slow bubbles, one word at a time.

      Running it: Allow two to three hours, as one chapter. Read the text aloud, then tap each
      prepared challenge when the story reaches it. The easy ones are for one apprentice to shine
      at. The rest are steep on purpose: say yes to any idea that makes the table laugh, and make it
      easier by 1 or 2. Side effects should last, so write them down, because they must all be
      explained at six o’clock. Nobody is ever hurt worse than sticky.

      Measured: Taking the first way at each fork, with no good ideas and a spell after each miss,
      the ready-made four finish 100% of the time, with 3.4 side effects on average. The chance that
      someone loses an attribute point is 36%, and that someone drops out 30%.
    scenes:
      - name: The Kitchen
        read-aloud: >-
          It is ten in the morning, the master is out, and each of you has the warm private glow of
          someone who remembered to feed the sourdough without being asked.

          You meet outside the kitchen. You mention it, modestly, all four at once. There is a
          pause.

          The kitchen door is bulging. Something pale is coming slowly through the keyhole, in the
          shape of a keyhole. From inside comes the sound of a dresser being eaten, and then a long,
          deep, contented voice, which says: “MORE.”
        notes: >-
          First: Hand out the note, and ask each player why their apprentice thought that it was
          their turn.

          The door: This is Marigold’s sort of problem. Butter on the hinges makes it easier. Once
          they manage it, click the door on the map to open it.

          The cat: Agrippa is in Gerald up to the neck, and is pretending that he meant to be. He
          will only be rescued if it can be made to look like his own idea, which is Posy’s sort of
          problem.

          Then: Gerald reads the show bill on the wall, says “RIBBON”, and goes up the chimney with
          the flour bin. They can look him up in the library, or go up after him.

          If they shut the door and say nothing: Admire it. Gerald leaves anyway, wearing the door.

          Measured: With full Fate, no spells and no good ideas, the ready-made four get through 78%
          of the time. With a spell after each miss, it costs them 2.5 Fate on average.
        map:
          fog: yes
          legend: {.: flagstones}
          rows: |
            ##################
            #.....#..=====..##
            #.HHH.#.........!#
            #.....#...GGG...!#
            #.@@..&.........##
            #.@@..#..====...##
            #.....#..====.A..#
            #=....#.........=#
            ###+######+#######
            #.LLLL.#.PPPPP..=#
            #=====.#==......=#
            ##################
          labels: {H: Hall, G: GERALD, A: Cat, L: Library, P: Pantry}
        challenges:
          - name: Get the kitchen door open
            difficulty: 6
            attribute: body
            description: It opens inwards. So, at present, does nothing else in the kitchen.
            approaches:
              - {text: Take a run at it, attribute: body}
              - {text: Take the pins out of the hinges, attribute: mind}
              - {text: Ask Gerald to breathe in, attribute: soul}
            simplifications:
              - {text: Butter the hinges, by: 1}
          - name: Rescue the cat without embarrassing him
            difficulty: 8
            attribute: soul
            description: Only his head is showing. It is washing itself, as far as it can reach.
            approaches:
              - {text: Admire how well he is holding Gerald down, attribute: soul}
              - {text: "Pull, while looking the other way", attribute: body}
            simplifications:
              - {text: "Get a tin of sardines open, for no reason", by: 1, difficulty: 7, attribute: body}
        handouts:
          - name: The master’s note
            text: |-
              Gone to a funeral (not mine). Back at SIX.
              1. Feed Gerald ONE LEVEL SPOONFUL. One of you. Once.
              2. Do not let him see the newspaper, or anything with a competition in it.
              3. Somebody from the Guild may call. Be normal.
              4. NO SPELLS.
              Umbrage
        leads-to: [The Library, Up the Chimney]
        events:
          - name: The note
            when: arrival
            then: {text: The master’s note is pinned to the bulge., hand-out: The master’s note}
          - name: The door gives
            when: overcome
            subject: Get the kitchen door open
            then:
              text: Gerald is the size of a pony, and has the cat. You have each given him one level spoonful.
              open: [6, 4]
          - name: Gerald leaves
            when: overcome
            then:
              text: >-
                Agrippa strolls out, as he had always planned to. Gerald has found the show bill on the wall.
                “RIBBON,” he says, and goes up the chimney with the flour bin.
              set: escaped
          - name: Look him up in the library
            requires: escaped
            then: {go-to: The Library}
          - name: Go up the chimney after him
            requires: escaped
            then: {go-to: Up the Chimney}

      - name: The Library
        read-aloud: >-
          The master’s library is arranged by how much the books dislike one another. Cookery is on
          the very top shelf, chained up between Curses and Dentistry.

          The book you want is Mrs Grindle’s Household Abominations. You can tell, because it has
          seen you coming and is edging along behind the others.
        notes: >-
          The catch: The ladder goes wherever it thinks you ought to be reading. Wick’s telescopic
          brush or Posy’s ferret makes this easier.

          The index: Sourdough is under “Regret, see also Yeast”. If Edwin points out a real mistake
          in it, the book is so mortified that no roll is needed. Let the player invent the mistake.

          What they get: Hand out the page. It makes the last challenge of either plan easier by 1.

          If they look up something else: They find it, it is fascinating, and it is suddenly two
          o’clock. Someone is knocking.

          Measured: With full Fate, no spells and no good ideas, the ready-made four get through 69%
          of the time. With a spell after each miss, it costs them 4.2 Fate on average.
        challenges:
          - name: Catch the cookery book
            difficulty: 7
            attribute: body
            description: It is forty feet up, and has had a lot of practice with moths.
            approaches:
              - {text: Ride the ladder and grab, attribute: body}
          - name: Make sense of the index
            difficulty: 8
            attribute: mind
            description: It is in alphabetical order, but not of this alphabet.
            approaches:
              - {text: Work out whose alphabet it is, attribute: mind}
              - {text: Flatter the author, attribute: soul}
            simplifications:
              - {text: "Point out a mistake in it, and mortify the book", by: 2, difficulty: 4, attribute: mind}
          - name: Read the page out, in one breath, as it insists
            difficulty: 4
            attribute: mind
            description: One reader only. It is in Old High Culinary, and bites if mispronounced.
            approaches:
              - {text: Mind every accent, attribute: mind}
              - {text: Have enormous lungs, attribute: body}
        handouts:
          - name: Mrs Grindle on dough
            text: >-
              A STARTER THAT HAS GOT ABOVE ITSELF may be dealt with in two ways.

              The First. Knock it back, fold it in three, and bake it in a very large oven. Keep a
              spoonful aside, and it will wake up in its crock remembering nothing.

              The Second. Find out what it wants. I have not tried this.

              On no account let it near jam.
        leads-to: The Inspector Calls
        events:
          - name: The book is caught
            when: overcome
            subject: Catch the cookery book
            then: It goes limp and pretends to be an atlas.
          - name: The entry is found
            when: overcome
            subject: Make sense of the index
            then: Sourdough is under “Regret, see also Yeast”.
          - name: The page is read
            when: overcome
            then:
              text: The book tears the page out itself, to be rid of you. Downstairs, someone is knocking.
              set: page
              hand-out: Mrs Grindle on dough
          - name: Answer the door
            requires: page
            then: {go-to: The Inspector Calls}

      - name: Up the Chimney
        read-aloud: >-
          A wizard’s chimney has more insides than a chimney needs. Flues go off to the left, to the
          right, and to last Thursday. All of them smell beautifully of toast.

          Far above you, a pale behind is squeezing out into the daylight. Between you and it, on a
          ledge, sits a small demon whom the master summoned years ago and forgot to collect. He has
          made himself a little toll gate.
        notes: >-
          The flues: Wick has been here before. If he goes first, finding the way is easier by 1.
          Whoever fails comes out in last Thursday, and is told off for something that they have not
          done yet.

          The demon: His name is Soot-Upon-The-Lintel, and the toll is one immortal soul or a
          biscuit. He is lonely. Marigold’s cheese makes it easier by 2.

          What they get: A fist-sized scrap of Gerald, caught on a nail. It is called Small Gerald,
          and it tells them shyly what he wants. Hand out the show bill. Bringing Small Gerald makes
          the last challenge of either plan easier by 1.

          From the roof: They see Gerald rolling off towards the village, and a thin person with a
          clipboard coming up the path.

          If they light the fire under him: He goes up like a cork, and gets there sooner.

          Measured: With full Fate, no spells and no good ideas, the ready-made four get through 60%
          of the time. With a spell after each miss, it costs them 5.0 Fate on average.
        challenges:
          - name: Know which soot will bear your weight
            difficulty: 3
            attribute: mind
            description: Someone has to go first, and it had better be someone in the trade.
            approaches:
              - {text: "Taste it, like a professional", attribute: mind}
              - {text: Go too fast for it to matter, attribute: body}
          - name: Find the flue that leads to today
            difficulty: 8
            attribute: mind
            description: One is warm, one is snowing, and from one you can hear yourselves arguing.
            approaches:
              - {text: Follow the freshest smell of toast, attribute: mind}
              - {text: "Ask yourselves the way, as you go by", attribute: soul}
            simplifications:
              - {text: Lower someone down each one on a rope, by: 1, difficulty: 7, attribute: body}
          - name: Get past the toll gate
            difficulty: 8
            attribute: soul
            description: “None shall pass,” he says hopefully. “Or you could stop for a bit.”
            approaches:
              - {text: "Stop for a bit, and ask about his day", attribute: soul}
              - {text: Find the flaw in his by-laws, attribute: mind}
            simplifications:
              - {text: The toll is one soul or a biscuit. Offer cheese, by: 2}
        handouts:
          - name: The show bill
            text: |-
              NETHER WALLOW ANNUAL SHOW, today on the Green.
              Marrows at two. Jam at three. BREAD at four.
              Judge: Lady Hortensia Crumb, who has not given a First since the old king died.
              Rule 9: Every loaf must be accompanied by its baker.
              Rule 10: No loaf may address the judge. (This rule is new, after last year.)
        leads-to: The Inspector Calls
        events:
          - name: The right flue
            when: overcome
            subject: Find the flue that leads to today
            then: It is today, or as near as makes no difference. The demon straightens his cap.
          - name: Small Gerald
            when: overcome
            then:
              text: >-
                A fist-sized scrap of dough is caught on a nail. “ninety years of loaves,” it says shyly, “and
                nobody ever told us how they did.” It is holding the show bill. From the roof you see Gerald
                rolling off to the village, and a thin person with a clipboard coming up the path.
              set: small-gerald
              give: Small Gerald
              hand-out: The show bill
          - name: Slide down and answer the door
            requires: small-gerald
            then: {go-to: The Inspector Calls}

      - name: The Inspector Calls
        read-aloud: >-
          On the doorstep is a long grey woman like a furled umbrella. “Miss Quill,” she says.
          “Guild of Wizards, Apprentice Welfare and Containment. This is a surprise inspection. You
          do not look surprised. You look as though you had been surprised already.”

          Behind you, a large piece of dough lets go of the ceiling. She uncaps her pen. “I shall
          want a cup of tea, and then I shall want to see the kitchen.”
        notes: >-
          The stakes: Three black marks, and the master loses his licence. Make a mark, slowly,
          where the players can see, whenever it would be funny. Never make the third.

          The tour: Any room can be passed off as the kitchen by someone who believes it enough. Ask
          Posy which room, and ask the others what they do with the bath.

          The questions: She examines them on the Nine Safe Uses of a Newt. Have each player supply
          one. They are all correct.

          Spells: One cast in front of her needs explaining. She has heard “It’s a local custom”
          before, but has never been able to disprove it.

          If they tell her the truth: Nobody ever has. No roll is needed for the tour. She has to
          sit down, and then she comes along, and holds the coats.

          If they climb out of a window: She follows at a steady walk for the rest of the day.

          Measured: With full Fate, no spells and no good ideas, the ready-made four get through 78%
          of the time. With a spell after each miss, it costs them 2.5 Fate on average.
        challenges:
          - name: Keep her talking on the doorstep
            difficulty: 4
            attribute: soul
            description: One of you, for five whole minutes, while the others deal with the ceiling.
            approaches:
              - {text: Ask how she got into inspecting, attribute: soul}
              - {text: Query her paperwork, attribute: mind}
          - name: Show her a kitchen, any kitchen
            difficulty: 8
            attribute: soul
            description: The real one has no door, no dresser, and a crust.
            approaches:
              - {text: "Show her the bathroom, with conviction", attribute: soul}
              - {text: Carry the stove into the study, attribute: body}
            simplifications:
              - {text: Put a lid on the bath and call it soup, by: 1, difficulty: 7, attribute: body}
          - name: Pass the oral examination
            difficulty: 7
            attribute: mind
            description: “We shall begin,” she says, “with newts.”
            approaches:
              - {text: Recite the Nine Safe Uses of a Newt, attribute: mind}
              - {text: "Make up nine, and look her in the eye", attribute: soul}
        events:
          - name: Be normal
            unless: [bluffing, truth]
            then: {set: bluffing, pose: Keep her talking on the doorstep}
          - name: Tell her the truth
            unless: [bluffing, truth]
            then:
              text: >-
                Nobody ever has. She has to sit down on the boot scraper. “I shall come and hold the coats,”
                she says. “But I must still ask you about newts.”
              set: truth
              pose: Pass the oral examination
          - name: The tour begins
            when: overcome
            subject: Keep her talking on the doorstep
            then: {text: The ceiling is dealt with. She makes one small black mark anyway., pose: "Show her a kitchen, any kitchen"}
          - name: The examination begins
            when: overcome
            subject: Show her a kitchen, any kitchen
            then:
              text: She has never seen a kitchen with a loofah before, and makes a second mark. Three, and the master loses his licence.
              pose: Pass the oral examination
          - name: She is satisfied
            when: overcome
            subject: Pass the oral examination
            then:
              text: Her pen hovers, and she puts the cap back on. From the direction of the village comes a scream, and a tuba.
              set: inspected
          - name: Run to the village
            requires: inspected
            then: {go-to: The Village Show}

      - name: The Village Show
        read-aloud: >-
          You hear the show before you see it, because the band is playing the same bar over and
          over while walking backwards. Gerald has been through the flour stall, the beer tent and
          most of the tombola. He is now the size of a barn, and has bunting on.

          The villagers are being very good about it. Nobody likes to say anything. The vicar, who
          is embedded in one side at about the height of a bedroom window, raises his hat to you.

          Gerald has stopped. He has noticed the jam tent.
        notes: >-
          The jam: If he gets it he will double. Marigold can lift the prize marrow, and bowling it
          at him makes this easier by 1. So would moving the tent, with the jam ladies still judging
          inside it.

          The vicar: He does not want to be any trouble. There is no sensible way to reach him, so
          no attribute is named. When a player thinks of an unsensible one, allow it as a new
          approach.

          The choice: Gerald settles down in the queue for the bread tent, behind a small girl with
          a bun. It is ten to four. Ask them: will they bake him in the brick kiln, or get him
          judged?

          If they try something else, such as the duck pond or selling him: Pose it at difficulty 8,
          and use whichever of the two next scenes is nearer to it.

          Measured: With full Fate, no spells and no good ideas, the ready-made four get through 87%
          of the time. With a spell after each miss, it costs them 2.5 Fate on average.
        map:
          legend: {.: grass}
          rows: |
            ***......**........****
            *..=====.....=====...**
            ...==J==.....==B==.....
            ...=====.....=====.....
            .......................
            .@@......GGG......#####
            .@@...............#.!!#
            ......~~~~........+.!!#
            *....~~PP~~~..MM..#####
            **....~~~~~........KKK.
            ****.......***.......**
          labels: {J: Jam, B: Bread, G: GERALD, P: Pond, M: Marrows, K: Kiln}
        challenges:
          - name: Borrow the prize marrow
            difficulty: 4
            attribute: body
            description: It weighs as much as a calf, and there is only one way to get a grip on it.
            approaches:
              - {text: Lift with the knees, attribute: body}
              - {text: Tell its owner that it is wanted for a portrait, attribute: soul}
          - name: Keep Gerald out of the jam
            difficulty: 7
            attribute: body
            description: Two hundred jars, and only a sheet of canvas and Mrs Pomfret in the way.
            approaches:
              - {text: "Move the tent, with the jam ladies in it", attribute: body}
            simplifications:
              - {text: Bowl the marrow at him, by: 1, difficulty: 7, attribute: body}
          - name: Extract the vicar
            difficulty: 6
            description: He is rising gently, and says that the view is really very fine.
            approaches:
              - {text: Bounce up to him off the bass drum, attribute: body}
              - {text: Wait at the spot where he will come round, attribute: mind}
              - {text: Ring for evensong, attribute: soul}
        leads-to: [The Great Bake, The Judging]
        events:
          - name: The marrow is borrowed
            when: overcome
            subject: Borrow the prize marrow
            then: Its owner runs alongside, asking you to keep it out of the sun.
          - name: The jam is saved
            when: overcome
            subject: Keep Gerald out of the jam
            then: Not a jar is lost. Mrs Pomfret, who has not looked up, awards a Second to the damson.
          - name: Gerald joins the queue
            when: overcome
            then:
              text: >-
                The vicar comes out with a pop, and thanks Gerald for having him. Gerald settles down in the
                queue for the bread tent, behind a small girl with a bun. It is ten to four.
              set: queue
          - name: Bake him in the brick kiln
            requires: queue
            then: {go-to: The Great Bake}
          - name: Get him judged, as he is
            requires: queue
            then: {go-to: The Judging}

      - name: The Great Bake
        read-aloud: >-
          The brickmaker says that you can have the kiln if he can have the crust. The whole village
          rolls up its sleeves. The blacksmith has brought the church door to use as a paddle, and
          the band has found something with a good kneading rhythm.

          Gerald looks at the kiln, so far as he looks at anything. “WILL,” he says. “I. BE. GOOD?”
        notes: >-
          His question: Let someone answer it. Being baked is what he is for, and he is only
          nervous. A kind answer makes the folding easier by 1.

          The folding: Marigold directs, and everyone else is used as a rolling pin.

          The timing: Twenty minutes to the pound, and he weighs eleven tons. Edwin needs a better
          formula, and Wick knows what a flue can be made to do.

          The spoonful: Do not remind them to keep one back. If they forget, there is just enough in
          the vicar’s hat.

          The result: Lady Crumb walks into the loaf, is gone some time, and comes out with her hat
          on crooked. First Prize.

          Measured: With full Fate, no spells and no good ideas, the ready-made four get through 39%
          of the time. With a spell after each miss, it costs them 5.8 Fate on average.
        challenges:
          - name: Knock him back and fold him in three
            difficulty: 8
            attribute: body
            description: It is like making a bed with the bed fighting back. He is ticklish.
            approaches:
              - {text: Use one another as rolling pins, attribute: body}
            simplifications:
              - {text: Tell him that he will be wonderful, by: 1}
          - name: Work out the baking time
            difficulty: 9
            attribute: mind
            description: Too short, and he will be cross. Too long, and he will be a listed building.
            approaches:
              - {text: Invent a better formula, attribute: mind}
              - {text: Ask him to say when, attribute: soul}
            simplifications:
              - {text: Use what you learned this morning, by: 1}
        leads-to: Six O’Clock
        events:
          - name: He is folded
            when: overcome
            subject: Knock him back and fold him in three
            then: He goes in on the church door, giggling. Now, at twenty minutes to the pound, he weighs eleven tons.
          - name: First Prize
            when: overcome
            then:
              text: >-
                Lady Crumb, the judge, walks into the loaf and is gone some time. She comes out with her hat on
                crooked. First Prize. Nobody thought to keep a spoonful back, but there is just enough in the
                vicar’s hat.
              set: ribbon
          - name: Carry the spoonful home
            requires: ribbon
            then: {go-to: Six O’Clock}

      - name: The Judging
        read-aloud: >-
          Lady Hortensia Crumb has made bakers emigrate. She comes down the table with a small
          silver knife, saying “No,” and “No,” and “Who told you that this was a bloomer?”

          She arrives at the end, where the tent has been taken off to make room. She looks up, and
          then farther up. Gerald is trembling so much that the bunting hums. Somebody has combed
          him.

          “This entry,” says Lady Crumb, “is raw.”
        notes: >-
          The rules: Nothing in them says that a loaf must be cooked, and Edwin can prove it. They
          do say that it must come with its baker, and may not address the judge. Gerald is bursting
          to. Wick and Marigold will have to keep him quiet.

          The speech: Someone must tell her why he deserves it. Have Posy’s player really make the
          speech, and make it easier by 1 for each person at the table who says “aww”.

          Her secret: She was brought up on Gerald’s loaves, and has been disappointed in all bread
          since. One sniff, if they can get her to lean in, is worth 2.

          The result: A ribbon, for Most Promising. Gerald lets out a sigh that lasts four minutes
          and blows the hats off three parishes. At the end of it he fits in a teacup.

          Measured: With full Fate, no spells and no good ideas, the ready-made four get through 42%
          of the time. With a spell after each miss, it costs them 5.8 Fate on average.
        challenges:
          - name: Find a loophole in the rules of the show
            difficulty: 8
            attribute: mind
            description: There are two hundred and six of them, and most are about Mr Pomfret.
            approaches:
              - {text: Read all two hundred and six, attribute: mind}
              - {text: Ask Mr Pomfret how he does it, attribute: soul}
            simplifications:
              - {text: "Sit on Gerald, so that he cannot address the judge", by: 1, difficulty: 7, attribute: body}
          - name: Melt the heart of Lady Crumb
            difficulty: 9
            attribute: soul
            description: It is believed to be in there somewhere.
            approaches:
              - {text: Tell her about his ninety years on the shelf, attribute: soul}
              - {text: "Trace his pedigree, loaf by loaf", attribute: mind}
            simplifications:
              - {text: Use what you learned this morning, by: 1}
              - {text: Get her to lean in and sniff, by: 2, difficulty: 8, attribute: soul}
        leads-to: Six O’Clock
        events:
          - name: The loophole
            when: overcome
            subject: Find a loophole in the rules of the show
            then: Nothing says that a loaf must be cooked. “Very well,” says Lady Crumb. “Tell me why I should care.”
          - name: Most Promising
            when: overcome
            then:
              text: >-
                She was brought up on Gerald’s loaves, and has been disappointed in all bread since. She pins
                on a ribbon, for Most Promising. His sigh lasts four minutes and blows the hats off three
                parishes, and at the end of it he fits in a teacup.
              set: ribbon
          - name: Carry the teacup home
            requires: ribbon
            then: {go-to: Six O’Clock}

      - name: Six O’Clock
        read-aloud: >-
          It is eleven minutes to six. Gerald is back in his crock, with a ribbon on, snoring in
          very small bubbles. All that remains is the kitchen, the door, the dresser, the cat, and
          whatever you have done to yourselves.

          Far down the lane, a pointed hat is coming along the top of the hedge.
        notes: >-
          The tidying: Go round the table. Each player says what they hide, and where. Bring back
          every side effect of the day.

          The master: He stands in the doorway and looks at everything for a long time. Then he
          asks, “Anything happen?” Pose the last challenge. If they simply own up, no roll is
          needed.

          Either way: He sees the ribbon, and has to blow his nose. He did the same thing when he
          was eleven, and only got Highly Commended. Anyone who dropped out is given cocoa.

          The last line: “Well, it’s been a long day for all of us,” he says. “So I gave Gerald his
          spoonful on the way in.” End the chapter there.

          Measured: With full Fate, no spells and no good ideas, the ready-made four get through 87%
          of the time. With a spell after each miss, it costs them 2.5 Fate on average.
        challenges:
          - name: Tidy everything in eleven minutes
            difficulty: 7
            attribute: body
            description: There is a rug. There is only so much room under it.
            approaches:
              - {text: "Run, with armfuls", attribute: body}
          - name: Look as if nothing has happened
            difficulty: 6
            description: All four of you, at the same time, without whistling.
            approaches:
              - {text: Be found reading, attribute: mind}
              - {text: "Look as guilty as usual, and no more", attribute: soul}
              - {text: Stand in front of it, attribute: body}
        events:
          - name: The master comes in
            when: overcome
            subject: Tidy everything in eleven minutes
            then:
              text: The master stands in the doorway, and looks at everything for a long time. “Anything happen?” he asks.
              set: asked
          - name: Own up
            requires: asked
            unless: fibbed
            then:
              text: >-
                He sees the ribbon, and has to blow his nose. He did the same when he was eleven, and only got
                Highly Commended. There is cocoa. “Well, it’s been a long day for all of us,” he says. “So I
                gave Gerald his spoonful on the way in.”
              end: victory
          - name: “No, sir.”
            requires: asked
            then: {set: fibbed, pose: Look as if nothing has happened}
          - name: He lets it pass
            when: overcome
            subject: Look as if nothing has happened
            then:
              text: >-
                “Good,” he says, and straightens the ribbon on the crock without appearing to see it. “I
                thought that you might forget, you know. So I gave Gerald his spoonful on the way in.”
              end: victory
