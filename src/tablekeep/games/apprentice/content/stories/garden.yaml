plots:
  - name: The scarecrow
    phrases:
      name: <Mr Tibbs|Old Mangel|Uncle Straw>
      thing: the scarecrow
      title: <The Second-Best Hat|Clothes Make the Man|Outstanding in His Field>
      blurb: Put an old hat on the scarecrow. No, not that one.
      chore: The scarecrow needs a hat. Give him the old one from the hall. Not the other old one.
      truth: The hat has thirty years of the master’s opinions in it, and the scarecrow, $name, now
        believes that he is a wizard. He has gone to do the master’s rounds. What he really wants is for
        one bird to take him seriously.
      victory: $master puts on the hat, and frowns. “I have a sudden wish to stand in a field.” It passes,
        and there are crumpets.
    mishaps:
      - name: The Hat
        place: the bean patch
        text: It suits him. He straightens up, pulls his pole out of the ground, and looks at you down his
          turnip. “Sloppy,” says $name, in the master’s voice, and turns the wheelbarrow into a pig.
        challenge: Get out from under the spell that he is pointing at you
        approaches: {soul: Refuse to be anything else, body: Dive behind the water butt}
        simplification: Call him “Master”
        solved: It misses. He says that he will see you later, and stalks off to do his rounds.
        evidence: a pig with a wheel
        tidy: Remember the word for wheelbarrow
        tidy_attribute: mind
        noticed: A pig goes past $master, squeaking. It needs oil.
      - name: The Consultation
        place: the Hall
        text: Lady Fenugreek has never looked closely at a tradesman. She is consulting $name about her
          nerves, and he has advised her to stand in the rain with her arms out. She is sending for her boots.
        challenge: Give her ladyship a second opinion
        approaches: {mind: Use longer words than he does, soul: Say that duchesses have given it up}
        simplification: Get the butler on your side
        solved: She settles for a lie-down. $name takes offence, and his fee, and leaves.
        evidence: a fee of five guineas
        tidy: Slip the guineas back through an upstairs window
        tidy_attribute: body
        noticed: $master is holding a receipt for five guineas, signed with a muddy twig.
      - name: The Rookery
        place: the rookery
        text: $name stands under the elms with lightning in both sleeves. Two hundred rooks, who have been
          sitting on him for years, are laughing so much that they can hardly hold on.
        challenge: Get the hat off him before he lets fly
        approaches: {soul: Beg the rooks to act frightened, body: Drop on him from a branch}
        simplification: Scream a little yourselves, to start them off
        solved: One young rook says “Eek”. $name lifts the hat to it, deeply moved, and is a scarecrow.
        evidence: straw in the master’s hat
        tidy: Pick every straw out of the lining
        tidy_attribute: mind
        noticed: $master takes down the other old hat, and a fieldmouse looks out.
  - name: The runner bean
    phrases:
      thing: the bean
      title: <One Drop Each|The Runner Bean|Water Sparingly>
      blurb: One drop from the green can, on each plant. The rose came off the can.
      chore: Water the beans from the green can, one drop each. They are runners, so shut the gate.
      truth: One bean got the whole can. It is forty feet long and looking for something tall enough to
        climb, since it has heard what beans can do. It will stop once it has been to the top of anything.
      victory: $master has second helpings of beans, and wonders aloud that one plant should give so many.
        You go on having them until March.
    mishaps:
      - name: The Green Can
        place: the vegetable garden
        text: The rose comes off the can with a small, final plop. For a moment nothing happens. Then the
          third bean from the left pulls up its roots like a skirt, and takes you by the ankle.
        challenge: Get down out of the bean
        approaches: {body: Climb down faster than it grows, mind: Unwind it the way that beans go}
        simplification: Aim for the compost heap
        solved: You land. The bean touches its toes twice, and hurdles the gate.
        evidence: a hole where the garden gate was
        tidy: Rehang the gate
        tidy_attribute: body
        noticed: $master has come in by the gate, and is still holding it.
      - name: The Maypole
        place: the maypole
        text: The bean has found the maypole, with the morris men still attached. It has plaited them in,
          quite neatly. You can hear a muffled jingling.
        challenge: Unplait the morris men
        approaches: {mind: Call the dance backwards, body: Haul them out by the bells}
        simplification: Have the fiddler play it slowly
        solved: They come out in order of height. The bean finds the pole too short, and throws it away.
        evidence: a maypole in the master’s chimney
        tidy: Convince the stork on it to move, and take it down
        tidy_attribute: soul
        noticed: “We seem,” says $master, of the chimney, “to have ribbons.”
      - name: The Cloud
        place: the top of the down
        text: The bean has hooked a low cloud and is pulling itself up. From above comes the sound of
          someone very large putting down a newspaper and saying “Not again”.
        challenge: Get the bean down before the giant comes
        approaches: {soul: Apologise upwards, body: Pick every pod until it is tired}
        simplification: Let it just touch the top first
        solved: The bean flowers, once, all over, and lies down contented. It is a long carry home.
        evidence: a giant’s slipper in the lane
        tidy: Disguise the slipper as a boat
        tidy_attribute: mind
        noticed: $master has had to walk round a slipper.
