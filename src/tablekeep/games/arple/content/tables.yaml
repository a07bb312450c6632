game: arple
name: Random tables
tables:
  - name: Names
    entries: ["[[Given names]] [[Family names]]"]
  - name: Given names
    entries: [Agnes, Alard, Bettris, Bertram, Cecily, Col, Dorcas, Dunstan, Edith, Emmet, Frideswide,
              Fulke, Gisla, Godfrey, Hawise, Hamo, Isolde, Jankin, Kinborough, Lambert, Mabel, Miles,
              Nesta, Odo, Parnel, Piers, Rohese, Rowland, Sibyl, Sim, Thomasin, Ulric, Wymark, Warin]
  - name: Family names
    entries: [Applegarth, Barrow, Cobbold, Dray, Eastoft, Fallow, Garlick, Hatch, Inchbald, Jessop,
              Kettle, Lovelace, Mudge, Nutbeam, Orchard, Pike, Quarrie, Rudd, Scrivener, Tallow,
              Upjohn, Voss, Wainwright, Yeo, Ashlock, Brine, Culpepper, Dimmock, Furze, Gault]
  - name: People
    gives: npc
    entries: ["[[Names]], [[Trades]], [[Manners]]"]
  - name: Trades
    entries: [chandler, ferry keeper, rat-catcher, midwife, toll clerk, bell-founder, drover, tanner,
              hedge lawyer, pardoner, dyer, charcoal burner, innkeeper, gravedigger, pedlar, miller,
              discharged soldier, salt carrier, beekeeper, farrier, map-seller, night watch]
  - name: Manners
    entries:
      - counts the exits
      - laughs a moment too late
      - eating throughout
      - calls everyone cousin
      - in mourning and enjoying it
      - owes money to someone in the room
      - whispers anything important
      - has a better story than yours
      - flinches at bells
      - wears a dead man’s good coat
      - never finishes a sentence
      - scrupulously honest and much disliked
      - keeps one hand out of sight
      - has just been crying
      - agrees with whoever spoke last
      - smells of smoke
      - wants to come along
      - is sure that you have met before
  - name: Places
    entries: [Gallows Ford, the Weeping Mill, Saint Orrin’s Well, the old salt road, Hob’s Quarry,
              Blackthorn Priory, the Nine Barrows, Cold Harbour, the drowned orchard, Tinker’s Gap,
              the beacon on Crow Hill, the lime kilns]
  - name: Rumours
    entries:
      - "[[Names]] came back from [[Places]] with white hair and a full purse, and will discuss neither."
      - The carrier will not go by [[Places]] any more. His horse went on without him last time, and arrived with a passenger.
      - A weaver tried the same spell [[1d4+3]] times at [[Places]]. It has been the same afternoon there ever since.
      - They buried [[Names]] on Sunday. On Tuesday the rent was paid as usual.
      - Somebody is buying up every left boot in the district, and asking no questions about the foot.
      - The tax chest never reached town. Its [[1d4+2]] guards did, each by a different road.
      - There are lights at [[Places]] on wet nights, and in the morning the ground is dry.
      - A child was born at [[Places]] with a key in its fist. Three people have already come asking.
      - The bailiff is paying [[2d4*10]]P for wolves’ heads, and has been seen trying them on.
      - The well water tastes of iron, and the smith’s stock goes down every night.
      - "[[Names]] has a map to something under [[Places]], and has sold it [[1d4+1]] times."
      - The hermit has come down from the hill after thirty years, and is buying rope.
      - No bird has nested at [[Places]] this spring. The eggs are there all the same.
      - The lord’s heir is said to be abroad. Someone takes two dinners up the tower each night.
      - A company of [[2d6+6]] mercenaries has been paid to wait at [[Places]]. They have not been told for what.
      - The milestones on the north road are getting closer together.
  - name: Traps
    entries:
      - A wire at shin height looses a crossbow from the far wall. Trapping (Light) finds it. Otherwise the first one through takes [[1d6+2]] damage.
      - The floor is painted canvas over a pit [[1d3*10]] feet deep. Architecture (Medium) notices the sag. A fall does [[2d6]] damage, and Climb (Light) gets out.
      - A needle waits in the lock, brown with old poison. Lockpicking (Hard) draws it safely. Otherwise it does [[1d4]] damage now, and the hand is numb for an hour.
      - The lintel rests on the door. Architecture (Light) sees that. Whoever opens it without a prop takes [[2d6]] damage, and the way back is blocked.
      - Cowbells hang behind the curtain. Stealth (Medium) gets through. Otherwise everything nearby is ready and waiting.
      - A noose lies under the leaves, tied to a bent ash. Trapping (Medium) finds it. Its victim hangs by one foot until someone passes Rope Use (Light).
      - The third stair is a treadle that tips lamp oil down the flight. Tinkering (Medium) jams it. With a naked flame, all on the stairs take [[1d6+1]] fire damage.
      - A portcullis drops behind the second person to pass. Tinkering (Hard) finds the catch. It takes [[1d4+1]] noisy rounds to wind up again.
      - The chest is full of quicklime, on a spring. Trapping (Hard) hears it creak. Whoever lifts the lid takes [[1d4]] damage and is blinded for [[1d4]] rounds.
      - "A thread of old weaving is strung across the arch. Lore: Mysticism (Medium) feels it. Whoever breaks it is back at the entrance, [[1d6]] minutes ago."
      - The rope bridge has been sawn half through. Rope Use (Light) spots and mends it. It will bear [[1d3]] crossings.
      - Lifting the idol opens a sluice. Architecture (Hard) finds the drain. The room is full in [[1d4+3]] rounds.
  - name: Rooms
    entries:
      - A guardroom. [[1d4+2]] stools stand round a game of dice, and the stakes are still on the table.
      - A kitchen with a cold hearth. The pot has been scraped clean from the inside.
      - A chapel whose saints have all been turned to face the wall.
      - A cistern, black and perfectly still. A rowing boat is tied up at the steps.
      - A store of [[3d6+4]] barrels. One has air holes.
      - A bedchamber, thick with dust except for one side of the bed.
      - A library gone to pulp. Somebody has dried [[2d4]] pages on a string.
      - A cell with its bolt on the inside, and tally marks that stop at [[4d20+20]].
      - A forge. On the anvil is half of a very large collar.
      - A gallery of portraits. The family nose gets longer, and then the family stops.
      - A well room. The bucket is down, and the rope is taut.
      - An ossuary sorted by size, with a gap left on the end shelf.
      - A banqueting hall, laid for [[2d6+6]]. Roots have come through the ceiling and taken the seats.
      - A counting room. The scales are level, with a feather in one pan and a tooth in the other.
      - A kennel, with [[1d4+1]] chains and one collar fewer.
      - A weaver’s workroom. Your shadows arrive a moment before you do.
      - A fallen stair. Daylight and the sound of sheep come from a long way up.
      - An armoury of empty pegs, each with the outline of its weapon painted round it.
  - name: Treasure
    gives: loot
    entries:
      - "[[3d6]]P; [[Supplies]]"
      - "[[4d10]]P; [[Supplies]]; [[Supplies]]"
      - "[[2d6*5]]P; [[Draughts]]"
      - "[[2d6*5]]P; [[Draughts]]; [[Supplies]]"
      - "[[3d6]]P; [[Valuables]]"
      - "[[3d6*10]]P"
  - name: Hoards
    gives: loot
    entries:
      - "[[4d6*10]]P; [[Valuables]]; [[Draughts]]; [[Wonders]]"
      - "[[3d6*10]]P; [[Draughts]]; [[Draughts]]; [[Enchanted arms]]"
      - "[[6d6*10]]P; [[Valuables]]; [[Valuables]]"
  - name: Supplies
    gives: loot
    entries: ["[[1d4+1]] x Torch", "[[1d4+1]] x Rations", "[[1d2+1]] x Remedy", Rope, Lantern, Crowbar,
              Iron Spikes, Manacles, Smelling Salts, Pikeman’s Gin, Fire Flask, Antidote]
  - name: Draughts
    gives: loot
    entries: [Healing Potion, 2 x Healing Potion, Troll Marrow, Oakskin Draught, Quicksilver Cordial,
              Salamander Balm, Weaver’s Tea, Bottled Thunder, Nursemaid’s Dust, Adder’s Kiss]
  - name: Valuables
    gives: loot
    entries: [Christening Spoon, Loaded Ivory Dice, String of River Pearls, Bishop’s False Teeth,
              Bolt of Sea Silk, Clockwork Linnet, Uncut Ruby]
  - name: Wonders
    gives: loot
    entries: [Ring of the Ox, Cutpurse’s Thimble, Dead Scholar’s Spectacles, Flatterer’s Brooch,
              Grandmother’s Button, Tortoise Amulet, Kestrel’s Eye, Mothwing Cloak, Obliging Rope,
              Jar of Midsummer]
  - name: Enchanted arms
    gives: loot
    entries: [Long Sword +1, Second Opinion, Tax Collector, Winter Fuel, Vesper, Ferryman’s Pole,
              Gallows Yew, Selkie Coat, Mail of Small Mercies, Last Door of Harrowgate]
  - name: Oracle twists
    entries:
      - It is so, or not so, for a reason that nobody has guessed yet.
      - Someone has overheard the question, and will sell the answer.
      - It was otherwise yesterday. Something changed in the night.
      - The last person who asked left something behind.
      - It matters far more to someone else than it does to you.
      - A debt comes into it, and the creditor is nearer than you think.
      - One of you has been here before, as a child, and had forgotten.
      - "The thread is frayed here: a small thing happens twice."
      - The weather turns, and whatever you do next must be done quickly.
      - An animal knows more about it than it should.
      - A stranger takes you for somebody else, and is relieved to see you.
      - Someone has gone to great trouble to make it look the other way.
      - It will hold only until the next bell, dawn or tide.
      - There is a second one, and it is not where it ought to be.
      - An enemy wants the same thing, and would strike a bargain.
      - Something that you carry is recognised.
