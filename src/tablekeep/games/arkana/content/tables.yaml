game: arkana
name: Random tables
tables:
  - name: Names
    entries: ["[[Given names]] [[Bynames]]"]
  - name: Given names
    entries: [Aerin, Anwen, Baldric, Brannoc, Caradoc, Corwen, Delyth, Dagna, Eluned, Emrys, Faelan,
              Freydis, Gethin, Gudrun, Halvard, Idris, Ilsabet, Jorund, Kerra, Leofric, Maelis, Morcant,
              Nerys, Osmund, Oriel, Peredur, Ragna, Seren, Sigmar, Tegan, Torvald, Una, Varek, Wenna]
  - name: Bynames
    entries: [Ashwalker, the Younger, of the Fens, Halfhand, Coldwater, Ninefingers, the Unlucky,
              Greymantle, Oakenshaw, of Highmoor, Thricewed, Saltbeard, the Quiet, Emberly,
              Stormcrow, Underhill, Longstride, the Borrower, Wintermere, Blackbriar, Farwander,
              Copperkettle, of No Fixed Isle, Ravensworth]
  - name: People
    gives: npc
    entries: ["[[Names]], [[Trades]], [[Manners]]"]
  - name: Trades
    entries: [caravan master, hedge witch, lamplighter, temple sweeper, potion seller, falconer,
              bridge warden, star reader, glassblower, goatherd, tax farmer, minstrel, stonemason,
              failed magician, pearl diver, herald, bonesetter, smuggler, scribe, tavern keeper]
  - name: Manners
    entries:
      - touches iron whenever magic is mentioned
      - speaks of themself by name
      - has a raven that does the haggling
      - is under a vow and will not say which
      - casts the wrong shadow
      - writes down everything that you say
      - very old and in a hurry
      - offers tea before and after bad news
      - was promised something by a dream
      - will bet on anything
      - has one eye of polished amber
      - hums when lying
      - is dressed for a wedding
      - takes offence on behalf of others
      - has frost on one sleeve
      - used to be somebody
      - asks to see your hands
      - trusts nobody taller
  - name: Places
    entries: [the Glass Tarn, Wyrmgate, the Singing Stones, Ember Fell, the Sunken Observatory,
              Mournwood, the Giant’s Stair, Heron Keep, the Salt Tombs, Lantern Marsh,
              the Broken Aqueduct, Starfall Mine]
  - name: Rumours
    entries:
      - A star fell on [[Places]] [[1d6+1]] nights ago. It has been heard asking the way back.
      - "[[Names]] sold their luck to a stranger, and would now pay [[2d6*10]] coins to know his name."
      - The river ran uphill for an hour at [[Places]], and left something on the bank.
      - Every Gifted child in the valley drew the same door on the same morning.
      - The goblins have left [[Places]] in good order, carrying their old folk. They advised us to do the same.
      - There is a new statue in the square. It looks very like [[Names]], who is missing.
      - The temple’s eternal flame went out last winter. The priests have been using an ordinary one.
      - A caravan of [[2d4+2]] wagons comes in from [[Places]] every new moon. Nobody has seen a driver get down.
      - The duke’s magician has not aged a day, but his apprentices do not last.
      - Snow is lying at [[Places]], in a perfect circle, in the shape of something asleep.
      - "[[Names]] won a tower at cards, and is giving it to anyone who will spend a night there."
      - The potions from the coast are coloured water. The worrying thing is that they work.
      - Miners at [[Places]] broke into a gallery that was being dug from the other side.
      - The dead of the old battle have started to change sides.
      - A dragon’s egg is for sale at [[3d6*100]] coins. The seller keeps looking at the sky.
      - The wolves have a king this year, and he has sent an envoy.
  - name: Traps
    entries:
      - A rune is cut under the doormat. Old Lore reads it in time. Otherwise it flares for [[2d10]] IP.
      - Darts wait behind a row of carved mouths. DEX (−10) slips by. Otherwise [[1d3]] of them strike, for [[1d10+2]] IP in all.
      - The flagstones tilt over a shaft [[1d3*10]] feet deep. AGL (+0) leaps clear. A fall costs [[2d10]] IP, and Climbing gets out.
      - Pale caps burst underfoot. Herb Lore knows them. Whoever breathes the spores checks HEA (+0) or sleeps for [[1d6]] rounds.
      - A mirror shows the viewer’s own death. WIL (−10) looks away. Otherwise they are Afraid until they next see daylight.
      - The handle is a serpent of cold brass, and bites. Picking Locks stills it. Otherwise it costs [[1d10]] IP and holds on.
      - A slab grinds down over the exit. STR (−20) holds it for a round. It shuts in [[1d3+1]] rounds.
      - The ford is an illusion over deep water. INT (+0) sees that the ripples repeat. Otherwise it takes Swimming, in whatever you are wearing.
      - A stone face shouts for its master. Stealth passes it, and Persuasion (−20) talks it round. Help comes in [[1d4+1]] rounds.
      - A blade swings across the passage, as regular as breath. AGL (+10) times it. A miss costs [[2d10+2]] IP.
      - The coins are a lure on a bed of pitch. INT (+10) smells it. It takes STR (+0) to pull free, and a boot stays behind.
      - Frost runs up the arm that touches the altar. HEA (−10) shakes it off. Otherwise it costs [[1d10+3]] IP, and whatever the hand held.
  - name: Rooms
    entries:
      - An orrery, still turning. It has [[1d3]] more planets than the sky does.
      - A summoning floor. The circle has been swept up into a neat pile.
      - A bath house, warm and steaming. Wet footprints lead into the wall.
      - A garden under a painted sun. The flowers turn to follow your lantern.
      - A barracks of [[2d6+4]] bunks, each four feet long.
      - A hall of statues, all looking over their shoulders.
      - A still-room. [[3d6]] bottles have been labelled “No” in the same tired hand.
      - A throne room with the throne on the ceiling.
      - A crypt where each lid bears a name, a date, and a second date crossed out.
      - A larder hung with things that you hope are hams.
      - A bridge over darkness. A dropped stone comes down from above [[1d6+2]] seconds later.
      - A schoolroom. The sum on the slate is smoking slightly.
      - A cave of blue crystal that repeats what was last said here, years ago.
      - A shrine to a forgotten god. The offerings are fresh.
      - A menagerie of [[1d6+3]] cages, all locked, all empty, and one of them breathing.
      - A map room. A small pin has just moved to where you stand.
      - A nest of tapestries, armour and roof beams, with a hollow the size of a barn door.
      - A waiting room. Someone is still waiting.
  - name: Treasure
    gives: loot
    entries:
      - "[[2d10]] coins; [[Supplies]]"
      - "[[3d10]] coins; [[Supplies]]; [[Supplies]]"
      - "[[4d10]] coins; [[Valuables]]"
      - "[[2d10]] coins; [[Valuables]]; [[Supplies]]"
      - "[[2d10*5]] coins"
  - name: Hoards
    gives: loot
    entries:
      - "[[3d10*10]] coins; [[Valuables]]; [[Wonders]]"
      - "[[2d10*10]] coins; [[Supplies]]; [[Enchanted arms]]"
      - "[[5d10*10]] coins; [[Valuables]]; [[Valuables]]"
  - name: Supplies
    gives: loot
    entries: ["[[1d4+1]] x Torch", "[[1d4+1]] x Rations", "[[1d3+1]] x Bandages", Rope, Lantern,
              Lockpicks, Steel mirror, Fire flask, Weighted net, Pepper egg, Smelling salts, Adder venom]
  - name: Valuables
    gives: loot
    entries: [Garnet, "[[1d3+1]] x Garnet", River pearl, Silver christening cup, Ivory chessman,
              Tapestry of a hunt]
  - name: Wonders
    gives: loot
    entries: [Hare’s-foot charm, Ring of the Mule, Porter’s belt, Owl-feather hood, Courier’s boots,
              Toadstone, Cloak of Dusk, Jar of noon]
  - name: Enchanted arms
    gives: loot
    entries: [Sword +1, Leather +1, Widow’s Needle, Hearthbrand, Midwinter, Heronwing,
              The Sexton’s Bell, Moth-silk shirt, Drakehide coat]
  - name: Oracle twists
    entries:
      - An old oath binds someone here, and the question has touched it.
      - The tracks say that you are the second party to ask.
      - A spell was worked on this spot long ago, and has not quite stopped.
      - Whoever told you about it left out their own part.
      - It is under a lord’s protection, and the lord is easily offended.
      - The light is failing sooner than it should.
      - Someone whom you took for dead has been seen on the road.
      - There is a price, and it is not in coin.
      - A child saw everything, and nobody has thought to ask.
      - Two of your enemies have fallen out over it.
      - It is written down somewhere, in a hand that one of you knows.
      - An old wound aches, as it always does before trouble.
      - The guard is changing, and for a few moments nobody is watching.
      - What you took for a warning was a plea for help.
      - It has been moved, lately and in haste.
      - A horn sounds far off, and another answers from much nearer.
