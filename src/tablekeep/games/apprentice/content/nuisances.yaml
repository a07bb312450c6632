game: apprentice
name: Nuisances
nuisances:
  - {name: Evict the dust bunnies, difficulty: 2, attribute: body,
     description: There were two under the bed on Monday. They have been busy.,
     tactics: They scatter from a broom and regroup behind it. A damp sock is irresistible.}
  - {name: Catch the ink imp, difficulty: 3, attribute: body,
     description: "It is the size of a thumb, and has been through the master’s diary adding “not”.",
     tactics: It hides in the nearest paragraph. It cannot cross blotting paper.}
  - {name: Outstare the garden gnome, difficulty: 3, attribute: soul,
     description: He was by the pond a moment ago. He is now on the step.,
     tactics: He moves only when nobody looks. He is vain about his hat.}
  - {name: Answer the door knocker, difficulty: 3, attribute: mind,
     description: "It knows one riddle, and has forgotten the middle.",
     tactics: It accepts any answer that is given with enough confidence.}
  - {name: Settle the sock goblin’s account, difficulty: 4, attribute: mind,
     description: "He has brought a ledger. By his figures, you owe him eleven lefts.",
     tactics: He adds interest while you talk. He cannot carry the one.}
  - {name: Cheer up the airing-cupboard ghost, difficulty: 4, attribute: soul,
     description: Nobody has screamed at her since spring. The sheets are wet through.,
     tactics: She sees through a false scream at once. A sincere gasp will do.}
  - {name: Bring the broom down, difficulty: 4, attribute: body,
     description: "It is circling the chimney with the other brooms, and will not come when called.",
     tactics: It dives at anything untidy. Spill something and stand ready.}
  - {name: Get past the goose, difficulty: 5, attribute: soul,
     description: It is an ordinary goose. That is what is so terrible.,
     tactics: It goes for whoever is most afraid. It respects a good curtsey.}
  - {name: Argue with the bookworm, difficulty: 5, attribute: mind,
     description: It has eaten most of a dictionary and is unbearable.,
     tactics: It corrects you until you cry. It has not reached the letter W.}
  - {name: Wrestle the washing, difficulty: 5, attribute: body,
     description: The master’s nightshirts have come off the line and formed a gang.,
     tactics: They go for the face. They faint at the sight of an iron.}
  - {name: Send the echo home, difficulty: 5, attribute: mind,
     description: "It followed you back from the well, and now it gets its word in first.",
     tactics: It says what you were about to say. Think of a tongue-twister.}
  - {name: Put the kettle dragon to bed, difficulty: 6, attribute: soul,
     description: "She is nine inches long, overtired, and sitting on the fireworks.",
     tactics: She whistles before she flames. She wants the story about the knight who lost.}
  - {name: Unpack the hungry trunk, difficulty: 6, attribute: body,
     description: It has had the spare blankets and the post. It is looking at your boots.,
     tactics: It plays dead with its lid ajar. Mothballs give it hiccups.}
  - {name: Out-bargain the tooth fairy, difficulty: 6, attribute: mind,
     description: She is behind on her quota and has brought pliers.,
     tactics: She talks fast and offers a penny. A comb or a cog has teeth too.}
  - {name: Herd the will-o’-the-wisps, difficulty: 7, attribute: soul,
     description: Each is certain that it knows a short cut.,
     tactics: They lead the herders off one by one. They will follow anyone who looks lost.}
  - {name: Shift the troll from the privy, difficulty: 7, attribute: body,
     description: He says that a plank over a hole is a bridge. He wants a penny each way.,
     tactics: He sits tighter when pushed. He has never got over the goats.}
  - {name: Prune the Ambitious Ivy, difficulty: 8, attribute: body,
     description: "It has taken the east wall and the pantry, and has sent terms.",
     tactics: It steals the shears first. It can be flattered into climbing something else.}
  - {name: Satisfy the Guild’s auditor, difficulty: 8, attribute: mind,
     description: "He is an owl, and can turn his head to see what you are hiding behind him.",
     tactics: He asks for each form in triplicate. He gets drowsy towards noon.}
  - {name: Refuse the master’s aunt, difficulty: 9, attribute: soul,
     description: She has come for the weekend with fourteen trunks and a list.,
     tactics: She does not hear the word no. She would leave at once if she felt needed elsewhere.}
  - {name: Get the weather out of the attic, difficulty: 10, attribute: body,
     description: It was a small cloud when somebody brought it home. Somebody has been feeding it.,
     tactics: It thunders when cornered. It would love a picnic to spoil.}
