plots:
  - name: The overdue book
    phrases:
      years: <nineteen|forty|sixty-two>
      thing: the book
      title: <Overdue|The Last Chapter|Please Return Promptly>
      blurb: Take one book back to the library. It does not want to go.
      chore: Return this book. It is $years years overdue, so do not give your names. Keep the strap on.
      truth: The master stopped reading one chapter from the end, $years years ago, and the book will not go
        back unfinished. Loose, it is acting out its plot, which has pirates in it. It only wants to be read.
      victory: “I never did find out who did it,” says $master, over supper. You say nothing, so hard that
        it hurts.
    mishaps:
      - name: The Strap
        place: the study
        text: You only loosened it one hole, because it was whimpering. The book springs open at chapter
          nine, and chapter nine is a storm at sea. The desk is already going down by the stern.
        challenge: Shut the book
        approaches: {body: Swim over and jump on the cover, mind: Turn to a quieter chapter}
        simplification: Open the door and let some sea out
        solved: The sea goes back in. The book flaps twice, finds that it can, and goes out by the fanlight.
        evidence: an octopus in the inkwell
        tidy: Coax the octopus out of the inkwell
        tidy_attribute: soul
        noticed: $master reaches for a pen, and is handed one.
      - name: Chapter Twelve
        place: the market
        text: The book has shed a pirate. He has taken the cheese stall as a prize, and is making Mrs Pargeter
          walk the plank, from a height of two feet. He can say only what he says in the book.
        challenge: Get the pirate back into his chapter
        approaches: {mind: Give him the cue for his exit, body: Fight him with a long loaf}
        simplification: Skip ahead and see what he is afraid of
        solved: He goes in with an oath, printed as a dash. The book snaps shut on him, and flies on.
        evidence: a parrot who saw everything
        tidy: Teach the parrot something else to say
        tidy_attribute: mind
        noticed: “They undid the strap,” remarks a parrot. “Pieces of eight.”
      - name: The Last Chapter
        place: the library steps
        text: The book is on the library steps with its covers over its head. A bootlace sticks out, eleven
          pages from the end. Behind the door, the librarian is breathing.
        challenge: Read it to the end, with the voices
        approaches: {soul: Put your heart into it, mind: Get through the long words}
        simplification: Share out the parts
        solved: It was the cabin boy. The book closes with a long sigh, and posts itself through the slot.
        evidence: a fine of eleven pounds
        tidy: Plead with the librarian
        tidy_attribute: soul
        noticed: A small grey envelope has come for $master, and is ticking up.
  - name: The full stop
    phrases:
      thing: the spell
      title: <Full Stop|A Fair Copy|And Another Thing>
      blurb: Copy out one spell, neatly. You left off the full stop, and it is still going.
      chore: Make a fair copy of the Spell for Polishing Spoons. Mind the punctuation.
      truth: Without its full stop the spell cannot end, and is adding clauses. It has finished the spoons
        and is polishing whatever it comes to. The full stop is stuck to an apprentice’s cuff.
      victory: $master holds the copy to the light. “A little long,” is all that is said. The spoons are
        magnificent.
    mishaps:
      - name: The Fair Copy
        place: the study
        text: The spell does the spoons, and you wait for it to stop. “And,” it says. It slides off the edge
          of the page in a long inky line, and does the floor, and you cannot stand up.
        challenge: Cross the polished floor
        approaches: {body: Skate for it, mind: Work out the angles and push off from the wall}
        simplification: Take off your socks
        solved: You reach the door in time to see the words “and furthermore” going under it.
        evidence: a floor like a frozen pond
        tidy: Scuff the floor back to normal
        tidy_attribute: body
        noticed: $master enters the study, and goes on entering it, as far as the opposite wall.
      - name: The Brackets
        place: the almshouses
        text: The spell has opened a bracket round Old Noll, the mole-catcher, and not closed it. He is
          gleaming all over, and everything that he says comes out as an aside.
        challenge: Get Old Noll out of the brackets
        approaches: {mind: Parse the sentence, body: Bend a horseshoe to close them}
        simplification: Borrow a grammar from the school
        solved: He steps out, dazzling. The spell takes breath at a semicolon, and is off again.
        evidence: a very shiny mole-catcher
        tidy: Persuade Old Noll to roll in something
        tidy_attribute: soul
        noticed: $master has seen Old Noll, from two miles off.
      - name: The End of the Sentence
        place: the hilltop
        text: The spell is a mile long, and has reared up to begin on the sun. It is very tired, and has
          been saying “and” for some time. There is a small black dot on somebody’s cuff.
        challenge: Put the full stop on the end
        approaches: {body: Catch the last word and hold it down, mind: Steer it round to a main verb}
        simplification: Slow it with a few commas
        solved: The dot goes on. The whole sentence drops, makes sense, and winds up onto the page.
        evidence: a fair copy with a mile of crossing-out
        tidy: Copy it out again, very small
        tidy_attribute: mind
        noticed: $master picks up the fair copy, and it unrolls out of the door.
