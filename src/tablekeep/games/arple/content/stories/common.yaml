reward: 40
award: 1
table-odds-ratio: 5
phrases:
  man: <Aldous|Barnaby|Crispin|Everard|Gervase|Hob|Jocelyn|Lucan|Osbert|Ranulf|Silas|Wystan>
  woman: <Avice|Clemence|Dowsabel|Ellice|Griselda|Idony|Jacoba|Lettice|Maud|Petra|Sabine|Ursel>
  town: <Nether|Much|Long|Cold|Little|Market|Steeple|Monk’s> <Wenlow|Harbury|Stoke|Tarrant|Maddle|Ousby|Frome|Pellam|Yarrow|Snoring>
  inn: the <Three Tuns|Quiet Woman|Goose and Gridiron|Honest Lawyer|Case Is Altered|Cat and Cabbage|Bishop’s Thumb|Wheel and Whistle>
  patron_given: "[[Given names]]"
  patron: $patron_given [[Family names]]
  witness_given: "[[Given names]]"
  witness: $witness_given [[Family names]]
  keeper_given: "[[Given names]]"
  keeper: $keeper_given [[Family names]]
  pay: ${reward}P
  town_look:
    - $town has one street, two churches and a feud about which end is the top.
    - $town smells of tanning, and its people will tell you that it is the other village.
    - $town was granted a market three centuries ago, and is still waiting for it to pick up.
    - The sign for $town has been shot at so often that you get the name from a child.
    - It is raining in $town, in the settled way of something that has taken a lease.
    - $town is built on so steep a hill that each house knows what the one below is cooking.
    - In $town the stocks have been freshly painted, and nothing else has.
    - The geese have the right of way in $town, and you wait some time for them to use it.
    - $town has a fine stone bridge. The river moved fifty years ago, but the toll has stayed.
    - Every door in $town has a horseshoe over it, and the horses go carefully.
  meeting:
    - $patron, $patron_role, finds you at $inn before your boots are off.
    - At $inn, someone has already paid for your supper. It is $patron, $patron_role, who waits
      until your mouths are full.
    - $patron, $patron_role, has asked everyone else at $inn, and you watch it become your turn.
    - You are shown to the back room of $inn, where $patron, $patron_role, has been tearing a
      bread roll into very small pieces.
    - The talk at $inn stops when you come in. $patron, $patron_role, is pushed forward.
  offer:
    - The purse holds $pay, some of it still warm from other people’s pockets.
    - There is $pay in it, payable afterwards. They have paid in advance before.
    - The parish has voted $pay, after an amendment to offer you a ham.
    - You are shown $pay in a stocking, and then the stocking is put away again.
  lurker_warning:
    - “And something nasty has settled by the $avoidable_room. You needn’t go near it.
      There’s a way round.”
    - “Keep clear of the $avoidable_room, if you can. The last lot went to look, when they might have
      gone round.”
    - “There are two ways through, and one is by the $avoidable_room. Take the other.”
  keepsake_found:
    - Just inside lies $keepsake, which you pick up.
    - You nearly tread on $keepsake, and take it with you.
    - Someone has left $keepsake here, and left quickly. You find room for it.
  keeper_rebuff:
    - “I sell rope,” says $keeper_given. “I don’t sell the neighbours.”
    - $keeper_given remembers something that needs counting in the back, and counts it until you go.
    - “Before my time,” says $keeper_given, who was born over the shop.
  secret_missed:
    - You knock along the wall until your knuckles are sore. All of it sounds like wall.
    - There is a draught from somewhere, but it will not say where.
  secret_found:
    - One patch of wall has no cobwebs on it. You lean there, and it gives way with bad grace.
    - A candle flame leans towards the wall. You follow its advice, and push.
    - The scrapes on the floor make a neat quarter circle. Walls do not usually do that.
  clue_found:
    - Something has been folded small and pushed into a crack, by someone who could neither keep
      it nor burn it.
    - A paper lies under a candle end. It has been read so often that the folds have worn through.
    - There is writing here, put away carefully in the one dry spot.
  homecoming:
    - They see you from the edge of $town, and by the time you reach $inn the story has got there
      first and been improved.
    - $patron_given is waiting outside $inn, with the look of someone who has been just stepping
      out for air since you left.
    - Nobody in $town expected you back. There is some embarrassment at $inn about your room.
  payment:
    - $patron_given counts out $pay, and then, from habit, counts it again.
    - $patron_given hands over $pay, and asks if you would mind returning the bag.
    - The $pay is all there, if you accept a button.
  defeat:
    - In $town they wait up for you three nights running. Then $patron_given puts the purse back
      on the shelf, and starts watching the road for somebody else.
    - $town puts up a small stone to you. Two of the names are nearly right.
variants:
  lock:
    - lock_text: The door ahead is barred from the far side. A rope runs from the bar, through a hole,
        and away overhead.
      release_text: A rope comes in overhead, and ends in a loop that is greasy with use.
      release_choice: Haul on the rope
      released: A long way off, a bar lifts out of its brackets, and falls on nobody.
    - lock_text: The door ahead has no handle, only a chain that goes off through the wall.
      release_text: A chain comes through the wall to a winch, with a note on it saying “Leave”.
      release_choice: Wind the winch
      released: It screams like a peacock. Somewhere a bolt grinds back, and so much for surprise.
    - lock_text: The door ahead is held shut by a counterweight, which must be somewhere else.
      release_text: An anvil hangs from a cord here, keeping something shut.
      release_choice: Cut down the anvil
      released: It misses your foot. The cord whips away, and in the distance a latch jumps.
  witness:
    - witness_role: a rat-catcher
      witness_look: Something moves in one coat pocket, and is told to be quiet.
      rumour: “I put a terrier into $site once, and she came out of a solid wall. There’s a door
        there. Look low down, for the scratches.”
      secret_known: There, low on the wall, are the scratches of one determined terrier, just as
        $witness_given said. The wall swings in.
    - witness_role: a mason’s apprentice
      witness_look: Grey with dust, and cannot pass a wall without patting it.
      rumour: “My old master did a job at $site and was paid to forget it. He signed everything,
        though. Find a trowel cut in the stone, and push.”
      secret_known: You find the little carved trowel that $witness_given spoke of, and push. It is
        lovely work, and opens without a sound.
    - witness_role: a retired smuggler
      witness_look: Sits facing the door, and describes the past as “haulage”.
      rumour: “If a person had ever kept brandy at $site, that person would have chalked a fish by
        the hidden door. I imagine.”
      secret_known: Here is a chalk fish, exactly where $witness_given imagined it. The door behind
        it still smells of brandy.
    - witness_role: a child of nine
      witness_look: Has scabs on both knees, and is not allowed anywhere near $site.
      rumour: “I’ve never been to $site. And there isn’t a bit of wall that opens, and I didn’t
        leave a red rag there so as to find it again.”
      secret_known: A red rag is stuck in a crack, where $witness_given never left it. The wall opens.
    - witness_role: a pedlar
      witness_look: Sells pins, ribbon and news, of which the pins are reliable.
      rumour: “I sheltered at $site one night, hung my pack on an iron hook, and fell through the
        wall. It’s the hook that does it.”
      secret_known: You hang your weight on an iron hook and, being warned by $witness_given, do not
        fall through the wall when it opens.
    - witness_role: the oldest inhabitant
      witness_look: Has outlived everyone who could contradict the stories.
      rumour: “We did our courting at $site. There’s a way through that our parents never found.
        I cut a heart beside it. Well, several.”
      secret_known: Five hearts are cut here, all with $witness_given in them and no two otherwise
        alike. The wall beside them turns.
  keeper:
    - keeper_look: Keeps the shop, and weighs everything twice, remarks included.
      ask: Get $keeper_given talking over the scales
      ask_check: Charisma test
    - keeper_look: Keeps the shop, and the slate on which all of $town owes something.
      ask: Haggle with $keeper_given, and have the gossip thrown in
      ask_check: Haggling (Light)
    - keeper_look: Keeps the shop, and has standards, which you are letting in a draught on.
      ask: Wipe your feet, and ask $keeper_given nicely
      ask_check: Etiquette (Light)
    - keeper_look: Keeps the shop, and tells the regulars everything and strangers the price.
      ask: Loiter among the regulars, and listen
      ask_check: Blend In (Light)
  keepsake:
    - keepsake: a tin whistle
      keepsake_request: “And if you see a tin whistle, it’s mine. I left in a hurry.”
      keepsake_return: $witness_given plays the whistle at once. It becomes clear why nobody else
        had gone to look for it.
    - keepsake: one good boot
      keepsake_request: “There’s a boot of mine in there, too. I’ve kept the other.”
      keepsake_return: $witness_given stands the boot beside its fellow, and has to look out of the
        window for a moment.
    - keepsake: a horn spoon
      keepsake_request: “I dropped my mother’s horn spoon there. Nothing has tasted right since.”
      keepsake_return: $witness_given wipes the spoon on a sleeve, and starts on your soup.
    - keepsake: a green hat
      keepsake_request: “You might look out for a green hat. I didn’t stop for it.”
      keepsake_return: $witness_given puts on the hat, and several people say good evening who had
        not known who it was.
    - keepsake: a wooden horse
      keepsake_request: “If there’s a wooden horse with three legs, it belongs to a friend of mine.”
      keepsake_return: $witness_given takes the horse, for the friend, and calls it by its name.
  road:
    - road: The Ford
      road_text: The way to $site crosses a river, by a ford that has gone under. A carrier’s cart
        stands in midstream with the carrier on top of it, bolt upright, like a man in church.
      road_choice: Wade out and haul the cart clear
      road_check: Strength test
      road_success: The cart comes out with a noise like a boot. The carrier pays you from the load,
        and tells you what he has seen.
      road_failure: The cart goes off downstream at a walking pace. The carrier raises his hat.
    - road: The Gibbet
      road_text: At the crossroads below $site, a man is sitting in the gibbet cage, eating an apple.
        He says that he got in to be safe from what goes by at night, and the door clicked.
      road_choice: Work the lock
      road_check: Dexterity test
      road_success: He climbs down, gives you what the last tenant had in his boot, and tells you
        what he has seen.
      road_failure: The lock holds. He says that on the whole he is relieved.
    - road: The Milestone
      road_text: Someone has been at the last milestone before $site with a nail. The scratches
        might be a message, or a long illness.
      road_choice: Puzzle out the scratches
      road_check: Intelligence test
      road_success: It is from the last person who was hired. It says where the spare kit is buried,
        and goes on to a warning.
      road_failure: You make out “whatever you do”, and then there is lichen.
    - road: The Toll
      road_text: An old woman has put a pole across the path to $site. She has no right to, and
        has had none for thirty years. She sees everyone who goes by, and fewer who come back.
      road_choice: Admire the pole
      road_check: Charisma test
      road_success: Nobody has ever mentioned it before. She gives you something out of lost
        property, and some advice.
      road_failure: She knows flattery when she hears it. You go round the pole, like everyone else.
    - road: The Mule
      road_text: A mule is coming down the path from $site, with a full pack and nobody leading it.
        It has the air of having given notice.
      road_choice: Catch the bridle
      road_check: Dexterity test
      road_success: The pack holds some stores, and its late owner’s notes, which stop suddenly.
      road_failure: The mule goes through you like a bailiff, and on towards $town.
traps:
  - name: The tripwire
    warning: There is a wire at shin height, and a crossbow on the end of it.
    check: Dexterity test
    success: Something plucks at your shin. You freeze, and step back over the wire with great
      politeness.
    failure: Something plucks at your shin, and a crossbow that has waited years gets its turn.
    effect: {damage: 1d4}
  - name: The canvas floor
    warning: One stretch of floor is only painted canvas.
    check: Dexterity test
    success: The floor sags like a hammock. You are off it before it has finished being canvas.
    failure: The floor is painted canvas, and rather well done. You admire it from underneath.
    effect: {damage: 1d4}
  - name: The propped stone
    warning: A stone overhead is held up by one stick.
    check: Strength test
    success: You kick a stick away, and catch the stone that it was holding up. You put it down
      somewhere else.
    failure: You kick a stick away. It was holding up a stone, which now has only you.
    effect: {damage: 1d4}
  - name: The lime pot
    warning: A pot of quicklime is balanced where your head will be.
    check: Intelligence test
    success: There is a white ring on the floor, and you wonder in time what drips there. The pot
      of quicklime falls on nobody.
    failure: There is a white ring on the floor. You stand in it to look up, and meet the quicklime.
    effect: {damage: 1d3}
  - name: The scythe
    warning: A scythe is tied back to a bent pole, at about the level of the belt.
    check: Dexterity test
    success: A scythe comes round on a bent pole, and harvests the place where you just were.
    failure: A scythe comes round on a bent pole. Somebody has kept it sharp.
    effect: {damage: 1d4}
  - name: The man-trap
    warning: There is a man-trap under the one tidy heap of straw.
    check: Intelligence test
    success: It is the only tidy heap of straw in the place. You poke it, and it bites your stick
      in half.
    failure: The straw has iron teeth in it, and a gamekeeper’s name stamped on the spring.
    effect: {damage: 1d3}
tables: {treasure: Treasure, hoard: Hoards, gift: Supplies}
search-check: Intelligence test
