site: crypt
details:
  - A hero’s deeds are carved round the wall. Someone has gone along afterwards, adding “allegedly”.
  - Clay servants stand ready for the next world. One has sat down.
  - A curse over the door has been amended so often that it now falls on the reader’s aunt.
  - Coins for the ferryman are piled in a dish, with a note that the fare has gone up.
  - A candle burns here with a black flame, and makes the corner darker.
  - Small handprints go up the wall, across the roof, and down into a jar.
  - An epitaph says “Not dead but sleeping”. Under it is scratched “Trying to”.
  - A dead king’s horse has been buried with him, and a dead king’s groom, still holding the bucket.
plots:
  - name: The sleeping king
    villains: [Barrow thane, Skeleton, Weeping shade, Shroud-walker, Crawling hand]
    minions: [Skeleton, Shroud-walker, Crawling hand, Ghoul, Barrow thane]
    phrases:
      villain: King $man the <Ready|Prompt|Wakeful>
      site: the <Howe of Spears|Long Barrow|Hollow Hill>
      child: $woman
      title: <The Hour of Need|The King Who Woke|One Blast of the Horn> at $town
      blurb: The king who sleeps until his country needs him has been woken by mistake.
      villain_look: Six feet of old bronze and good intentions.
      trouble: Dead men have been through it, taking every horse, pot and lad of fifteen for the war.
        There is no war.
      patron_role: the headborough
      request: “$villain was to sleep in $site until our darkest hour. Well, he’s up. He says that the
        horn was blown, and if we can’t show him an enemy he’ll start on the next valley.”
      truth: A girl called $child blew the horn at $site, because her cat was up a tree and it was the
        darkest hour that she had had. $villain cannot sleep again until he has met the need that
        woke him, and assumes that it must be an invasion.
      gossip: “We’ve always been rather proud of him. It’s one thing to have a king under the hill,
        and another to have him in the kitchen, counting spoons.”
      hint: “It was little $child blew that horn. Her cat’s been up the big elm for nine days. She’s
        too frightened to own up, and it’s still there.”
      approach: The turf of $site has been rolled back like a blanket. A horn hangs by the door, at
        a height that has been reached with a bucket.
      signs:
        - Saucepans from $town have been beaten into helmets here. One still has porridge in it.
        - A plan of campaign is scratched on the wall, against a country that is now a lake.
        - A plough horse stands here in rotten war harness, eating a wreath.
      clue_title: A petition, in chalk
      clue: Dear King, sorry to wake you. It is Biscuit. He is up the elm and nobody will come. They
        said you were for when nobody will come. From $child, aged six. (It is very low down, and he
        has not bent in four hundred years.)
      lair: The lads of $town are drilling with rakes. Above them, under a banner that is mostly
        cobweb, $villain sees armed strangers, and his whole skull lights up.
      speech: “The enemy!” he cries. “I knew that there must be one.”
      fall: $villain goes down like a dropped tray. “Was that it?” he asks. “Was that the hour?”
      force: Break the horn
      force_text: It cracks across, and the light goes out of him. Nobody will be coming now, whatever
        the hour.
      mercy: Tell him about the cat
      mercy_text: He thinks it over. “Nobody would come?” he says. “Then it was rightly blown.” He asks
        you to pass him his legs.
      force_ending: The lads come home, and the pots are beaten back. It is odd how much darker the
        hill looks, with nobody under it.
      mercy_ending: At dawn a dead king goes up the elm in full armour, and comes down scratched. Then
        he goes back to bed. The horn is rehung, a little lower.
  - name: The borrowed names
    villains: [Deathless magister, Chantry ghost, Weeping shade, Hedge sorcerer, Shroud-walker, Crawling hand]
    minions: [Weeping shade, Ghoul, Crawling hand, Skeleton, Ossuary hulk]
    phrases:
      villain: the <Grey|Unwritten|Late> <Scholar|Abbess|Magister>
      true_name: $woman
      site: the <Salt|Quiet|Lettered> Tombs
      title: <What’s-Her-Name|The Tip of the Tongue|The Nameless> of $town
      blurb: People are waking up without their names, and something in the tombs is trying them on.
      villain_look: Her face is worn smooth, like a step.
      trouble: Half the people have labels round their necks, and the labels are blank. A man in the
        street is being called by his wife, and she has nothing to do it with.
      patron_role: the registrar
      request: “Thirty names gone since new moon, and I sleep with mine under my tongue. They go to
        $site. There’s a thing there that we call $villain, for want of anything better.”
      truth: $Villain hid her name so that Death could not call it, and hid it too well. After six
        hundred years she is very tired, and is going through the names of $town in the hope that
        one will fit. It was $true_name.
      gossip: “She cheated Death, they say, by not being there when he read the list. It was thought
        clever at the time.”
      hint: “She left a parcel with my family, six hundred years back, not to be given her however she
        begged. We peeped, naturally. It’s just a word. $true_name.”
      approach: Every inscription outside $site has been picked off, like icing. As you go in, you find
        yourselves running over your own names, to be sure.
      signs:
        - A name lies on the floor, inside out. It has been stretched at the shoulders.
        - Something whispers “Una? Gudrun? Kerra?” and then, wearily, “No.”
        - A calling card lies in the dust. It has a black border, and says “Called again”.
      clue_title: A child’s copybook
      clue: This book belongs to $true_name. If I should die before I wake, I shall be very cross. When
        I am grown up I shall find a way not to. (It has been used to level a table, and never looked at.)
      lair: Names hang from the roof on threads, turning and murmuring. $Villain stands among them
        before a mirror, holding one up under her chin.
      speech: “Those look well made,” she says. “Take them off.”
      fall: $Villain folds up like a letter. She is not dead. That has always been the trouble.
      force: Cut the threads, and wall her in
      force_text: The names go off up the passage like starlings. Behind the last stone, she starts
        again from A.
      mercy: Call her $true_name
      mercy_text: “Oh,” she says. “So it is.” Someone very tall, who has been waiting in the passage,
        begs your pardon and goes in.
      force_ending: The names come home to $town, nearly all to the right people. The smith is Delyth
        now, and says that he is getting to like it.
      mercy_ending: The names come home to $town, washed and folded. $patron_given enters one death in
        the register, six hundred years late, and waives the fine.
