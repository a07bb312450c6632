site: keep
details:
  - A sapling has come up through the floor, and taken the best of the light.
  - Pale squares on the wall show where the ancestors hung. You can tell that they disapproved.
  - In the corner a fine stair sweeps up eleven steps, and leaves the rest to you.
  - Heights are marked on the doorpost, year by year. The last is a good deal above the door.
  - Jackdaws have been nesting here, mostly in theology.
  - A stone saint has lost both hands and her nose, and goes on blessing you regardless.
  - There is a hole in the floor. You drop a stone down it, and after a time it is thrown back.
  - Forty keys hang on forty labelled hooks. There is not one of those doors left.
plots:
  - name: The siege
    villains: [Black knight, Duellist, Press-gang bosun, Town guard, Footpad]
    minions: [Hired blade, Town guard, Poacher, Footpad, Marksman]
    phrases:
      villain: <Captain|Sergeant|Ensign> $man [[Family names]]
      years: <nineteen|twenty-two|thirty-one>
      site: <Crow|Gaunt|Harrow|Stark> <Keep|Tower|Castle>
      title: <The Relief of|The Long Siege of|Last Orders at> $site
      blurb: The war ended $years years ago. One garrison has not been told.
      villain_look: His uniform is all darns, and every button shines.
      trouble: The barns have been emptied by armed men, who left a chit for each sack. The chits
        are payable by a king whom only the old people remember.
      patron_role: the reeve
      request: “It’s $villain and his lot, up at $site. They used to take a turnip or two. Now
        they’re recruiting, and they’ve had the seed corn and my eldest.”
      truth: $villain was ordered to hold $site until relieved. The rider who brought news of the
        peace stopped at $inn, married, and never delivered it. The garrison has filled up with
        rogues who like the hours. He suspects the truth, and cannot afford to.
      gossip: “We’ve shouted up that it’s over. He says that’s just what the enemy would shout.”
      hint: “My father was the rider who brought the peace. He stopped here for one drink, and met
        Mother. The man only needs telling properly. The words are ‘You stand relieved.’”
      approach: A flag flies over $site, patched so often that it is now mostly shirt. The walls
        are down on three sides, but the gate is kept locked.
      signs:
        - Days are tallied on the wall, in fives. They go round the corner.
        - A duty roster is pinned here. Most of the names have small crosses, and are still on it.
        - A sack of seed corn from $town has been stencilled RATIONS.
      clue_title: Standing orders
      clue: Hold $site until an officer or other person says to you, “You stand relieved.” Accept no
        other form of words. (On the back, in pencil) If it is over, then Tom and Harry died of
        nothing but the damp. So it is not over.
      lair: A map of a forgotten frontier covers the table. The reeve’s eldest stands by, in a helmet
        down to the chin. $villain draws his sword with something like gratitude.
      speech: “At last,” he says. “I told them that you would come in the end. Stand to!”
      fall: $villain goes down with his back to the flagpole. He asks, faintly, what terms you offer.
      force: Haul down the flag
      force_text: It comes to pieces in your hands. He watches it all the way down.
      mercy: Say “You stand relieved”
      mercy_text: He gets a hand to his forehead. “Nothing to report,” he says, and hands you the key
        of the gate, and is asleep.
      force_ending: The seed corn is sown late, but it is sown. The reeve’s eldest makes the bed with
        square corners for life.
      mercy_ending: The garrison is marched down to $town behind its flag, and given a dinner $years
        years cold. The names of Tom and Harry go up in the church.
  - name: The wedding breakfast
    site: manor
    villains: [Mourning bride, Loose end, Marsh light, Candle ghost, Rattlebones]
    minions: [Rattlebones, Clockwork doorman, Gutter gargoyle, Loom spider, Sewer rat]
    phrases:
      villain: Lady $woman
      groom: $man
      site: <Lovelace|Fallow|Amory|Merrow> <Hall|Court|Grange>
      title: <The Pleasure of Your Company|Carriages at Midnight|No Just Impediment> at $site
      blurb: Young men are getting invitations to a wedding, and find that it is their own.
      villain_look: A veil, a dress, and a strong impression of someone inside them.
      trouble: There is not a young man to be seen. They are in the lofts and under the beds, since
        three of them had a card with a gilt edge and walked off in the night.
      patron_role: the baker
      request: “My Wat had his on Sunday. It said $site, and nobody’s lived there since $villain was
        left at the altar. He’s not much, but he does the early loaves.”
      truth: $villain has waited seventy years for her bridegroom, $groom, and is now trying others
        for size. He did not jilt her. He drowned at the ford on the way, and her father, who had
        loosened the bridge, let her think what she liked.
      gossip: “She sat down by the cake and said she’d give him five more minutes. That was in my
        grandmother’s time.”
      hint: “He never ran off. They found $groom in the river in his wedding shirt, with the ring in
        his fist. Her father paid my people for a quiet coffin.”
      approach: The drive of $site is waist deep in nettles, and every one has a white ribbon tied
        to it.
      signs:
        - There is rice underfoot. Some of it has come up.
        - A heap of wedding presents stands here, in grey paper. Three are toast racks.
        - Somewhere a fiddle is tuning up, as it has been for seventy years.
      clue_title: A carpenter’s bill
      clue: To drawing six bolts from the bridge, by night, as per his lordship. To one coffin, plain,
        for the young man $groom, who would gallop. To saying nothing to her ladyship, yearly.
      lair: The cake has been holding up the ceiling for some time. Three young men sit beside it in
        the same size of coat. $villain turns her veil towards you.
      speech: “Bride or groom?” she asks, and then, as she sees your boots, “Neither.”
      fall: The dress sinks down by the cake. The veil still turns towards the door at every sound.
      force: Cut the cake
      force_text: That makes it over. The ceiling agrees, and you get the young men out just ahead
        of it.
      mercy: Tell her that $groom was on his way
      mercy_text: “Galloping?” she says. You say that he was. There are wet footsteps in the passage,
        in a hurry, and then the dress is only a dress.
      force_ending: The young men come down from the lofts. None of the three can ever be got to a
        wedding again, which is hard on some girls in $town.
      mercy_ending: Wat is back for the early loaves. That week everyone in $town finds a small box on
        the step, with a piece of very old cake in it.
