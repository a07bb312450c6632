site: camp
details:
  - A hare watches you from the edge of things, and makes a note.
  - A ring of toadstools has a very small sign on it, saying FULL.
  - It is autumn in this spot, though not on either side.
  - An arrow is stuck in the ground, and has put out leaves.
  - A cast snakeskin goes past you and on out of sight. You do not find either end.
  - Someone has tied a knot in a birch tree, to remember something.
  - A puddle here reflects the night sky, whatever the time.
  - A crow says “I told him”, in the voice of somebody’s widow.
plots:
  - name: The swapped child
    villains: [Nettle hag, Hedge sorcerer, Marsh light, Goblin bonesetter, Heath adder, Gallows crow]
    minions: [Wolf, Heath adder, Gallows crow, Walking thorn, Old tusker]
    phrases:
      villain: <Aunt|Goody|Nanny> <Nettle|Henbane|Bindweed|Sloe>
      child: $woman
      site: <Mournwood|Teasel Moss|Owlet Carr|Lantern Marsh>
      title: <The Turnip Children|Fair Exchange|The Firstborn> of $town
      blurb: A hag is taking children and leaving turnips, and has a contract.
      villain_look: All elbows and shawl, with a child’s mitten pinned over her heart.
      trouble: There are turnips in five of the cradles, wearing nightcaps. One mother says loyally
        that hers has been no trouble.
      patron_role: the alderman
      request: “It’s $villain, from $site. She claims that she’s owed a child, by some old bargain, and
        is taking them on approval. I’ve no idea what she means.”
      truth: Twenty years ago the alderman promised $villain a firstborn in return for an election, and
        gave her $child, a foundling, instead. She knew, and loved the girl anyway. Now $child has
        grown up and gone to the city, and does not write. The house is very quiet.
      gossip: “One meets all sorts when standing for office. I believe she had a girl living with her
        for some years. No relation of mine, as it happens.”
      hint: “She doesn’t want babies. She wants her $child, who went off to the city. And the girl does
        write, every month. It all sits here, because the post is afraid to deliver.”
      approach: The path into $site has been made safe. Every thorn has a cork on it, and there is a
        little gate.
      signs:
        - Five very small shirts are drying on a bramble.
        - A swing hangs here, with a seat that has been raised year by year and then left.
        - A box is nailed to a post, marked LETTERS. A wren has nested in it.
      clue_title: A postman’s note
      clue: Fourteen letters for $villain, from $child, in the city. Got this far. Was looked at by a
        toad. Have taken them back to the shop, where they can be called for.
      lair: Five babies hang from a bough in five baskets, fat and furious with health. $villain is
        stirring a cauldron, of what turns out to be rusks.
      speech: “I’ve just got them off,” she whispers. “I shall kill you very quietly.”
      fall: $villain comes down in a heap of shawls. Even so, one foot goes on rocking a basket.
      force: Take the babies, and burn the contract
      force_text: All five wake up. It is a long walk, and you think of her more kindly by the end.
      mercy: Tell her that $child has written
      mercy_text: “Fourteen?” she says. She is already looking for her hat. She tells you which baby has
        the rash, and that you are holding that one wrong.
      force_ending: The babies are home, and the turnips are eaten, by other families. Nettles come up
        in the alderman’s garden, and then in the alderman’s bed.
      mercy_ending: The babies are home. $villain calls at the shop each month for her letter, has it
        read to her twice, and on the way out mentions things about the alderman.
  - name: The hunt
    villains: [Veteran, Barrow thane, Bandit, Bandit archer, Cutpurse, Gallows crow]
    minions: [Wolf, Bandit archer, Gallows crow, Bandit, Old tusker]
    phrases:
      villain: Lord $man the <Tireless|Hallooer|Unseated>
      quarry: white <hart|hare|vixen>
      site: <Antler|Horn|Harrier’s> <Chase|Ride|Covert>
      title: <The Long Hunt|Gone to Earth|View Halloo> at $town
      blurb: A hunt that began ninety years ago has started going through people’s houses.
      villain_look: Weathered to the colour of his saddle, and bent to the shape of it.
      trouble: There is a hole through it, from one side to the other, the width of a pack of hounds.
        It takes in the dairy, the temple and several bedrooms.
      patron_role: the temple warden
      request: “Every night, horns and all. $villain swore that he’d not rest until he had the $quarry,
        and something heard him. They lie up at $site by day. Next time it’ll be the school.”
      truth: $villain swore ninety years ago not to rest until he had laid his hand on the $quarry. It
        died of old age long since, and he has been hunting a smell. The smell comes from $inn, where
        it is a rug. He would give anything to sit down.
      gossip: “He used to keep to the hills, and one quite liked to hear it. But the circles have been
        getting smaller. They seem to centre on $inn.”
      hint: “The $quarry? It’s the hearthrug at $inn. Died in the yard, in my gran’s time. Here’s a
        tuft. He only swore to lay a hand on it, you know. Nothing about its being alive.”
      approach: The way to $site is trodden as hard as a road. By the entrance is a heap of worn-out
        horseshoes as high as a rick.
      signs:
        - A hound is asleep here with its legs still going.
        - An armchair stands under a cloth, brand new and ninety years old.
        - A stirrup cup has been put down on a stump, and a tree has grown round it.
      clue_title: The huntsman’s diary
      clue: Year 88. Scent leads to $inn again. Saw it through the window, lying before the fire, very
        flat. Brought away a tuft, pinned here. A hand laid on it would end the oath. Have not liked
        to tell his lordship that it is a rug.
      lair: The hunt is drawn up, grey with dust, asleep on its feet. $villain alone has his eyes open.
        He has not been able to shut them since the oath.
      speech: “You are heading my hounds,” he says hoarsely. “Get on, there! Tear ’em!”
      fall: $villain is down at last, but his heels keep drumming, and he is already trying to rise.
      force: Break his horn, and loose the hounds
      force_text: The pack goes off in forty directions. He gets up, in the end, and follows on foot.
      mercy: Put the white tuft in his hand
      mercy_text: His fingers close. “Got you,” he says, tenderly. You get the armchair under him just in
        time, and then there is only a coat in it.
      force_ending: $town mends its walls. On still nights one man can be heard, far up in the hills,
        making the noise of a horn with his mouth.
      mercy_ending: $town mends its walls, and every house takes a hound. They sleep for a year, mostly
        on one rug at $inn.
