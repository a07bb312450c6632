# The keys are those of `KindSpec` and `RoomTemplate` in kinds.py. A kind needs ten `rooms` or more.

crypt:
  lighting: dim
  floor: flagstones
  wall: wall
  shapes: [rectangle, rectangle, octagon, cross]
  cell-sides: [7, 8]
  max-inset: 3
  door-probability: 0.3
  entrances:
    - name: Foot of the stair
      text: Worn steps end between two braziers, and someone has kept them burning.
      edge: [stairs, stairs, brazier, brazier]
      scatter: [rubble]
    - name: Mourners’ porch
      text: A hooded statue faces the steps, its hands polished by everyone who has come down them.
      centre: statue
      edge: [stairs, stairs, brazier]
  goals:
    - name: Founder’s tomb
      text: One great coffin lies between the braziers, and the dust around it is full of footprints.
      floor: tiles
      has-pillars: yes
      centre: coffin
      edge: [brazier, brazier, statue, statue]
      scatter: [bones]
    - name: Black chapel
      text: Stone mourners turn their faces from an altar that is still wet.
      floor: tiles
      has-pillars: yes
      centre: altar
      edge: [brazier, brazier, statue, statue]
      scatter: [bones, bones]
  secret-rooms:
    - name: Reliquary
      text: The air in here has not been breathed for a century, and the little altar still has its gilding.
      edge: [altar, web]
    - name: Unmarked tomb
      text: Somebody was buried here with no name, and with a great deal of care.
      edge: [coffin, web]
  rooms:
    - name: Ossuary
      text: Skulls are shelved to the ceiling, and the overflow crunches underfoot.
      edge: [shelves, shelves, shelves, brazier]
      scatter: [bones, bones, bones]
    - name: Family vault
      text: Stone coffins line the walls, and each lid has been shifted by about a hand.
      edge: [coffin, coffin, coffin, coffin, brazier]
      scatter: [web]
    - name: Embalming room
      text: The long table has a gutter cut round its edge, and the barrels smell of resin.
      centre: table
      edge: [barrel, barrel, shelves, brazier]
    - name: Flooded vault
      text: Black water has pooled where the floor sank, and it drips in the dark like a slow clock.
      centre: water
      edge: [coffin, coffin]
      scatter: [rubble, bones]
    - name: Hall of effigies
      text: Stone knights stand along the walls, every one with its face chiselled off.
      floor: tiles
      has-pillars: yes
      edge: [statue, statue, statue, statue, brazier]
    - name: Chapel of rest
      text: A threadbare carpet lies before the altar, with two hollows worn by knees.
      centre: carpet
      edge: [altar, brazier, brazier]
    - name: Charnel pit
      text: The floor opens on a shaft, and those who were thrown short of it still lie at the edge.
      centre: shadow
      edge: [brazier]
      scatter: [bones, bones, bones]
    - name: Fallen gallery
      text: Half the roof has come down, and pale roots hang through the gap.
      floor: earth
      edge: [coffin, web]
      scatter: [rubble, rubble, rubble, rubble]
    - name: Sexton’s cell
      text: A narrow bed and a shelf of burial registers share the room with a brazier.
      edge: [bed, shelves, shelves, barrel, brazier]
    - name: Well of offerings
      text: Coins glint far down a dry well, just beyond the reach of any arm.
      floor: tiles
      centre: well
      edge: [statue, statue, brazier]
      scatter: [bones]
    - name: Paupers’ niche
      text: Plain coffins wait here under grey webs for graves that were never dug.
      edge: [coffin, coffin, web, web, crate]
      scatter: [bones]

cave:
  lighting: dim
  floor: earth
  wall: rock
  shapes: [irregular]
  cell-sides: [7, 9]
  max-inset: 2
  door-probability: 0
  has-rough-passages: yes
  entrances:
    - name: Cave mouth
      text: Rough steps lead down out of the daylight, past the last ferns.
      edge: [stairs, stairs, plant, plant]
      scatter: [rubble]
    - name: Sinkhole
      text: You climb down a spill of broken rock into air that smells of wet stone.
      edge: [stairs, stairs, mushrooms]
      scatter: [rubble, rubble]
  goals:
    - name: Great cavern
      text: The roof soars out of sight, and blue crystals light a floor strewn with bones.
      has-pillars: yes
      edge: [crystals, crystals, stalagmites, stalagmites, stalagmites]
      scatter: [bones, bones, bones]
    - name: Deep shrine
      text: A slab has been dragged here for an altar, and fires burn on either side of the cavern.
      centre: altar
      edge: [brazier, brazier, stalagmites, stalagmites]
      scatter: [bones, bones]
  secret-rooms:
    - name: Geode
      text: Crystals crowd this pocket in the rock, and throw your shadows in every direction.
      edge: [crystals, crystals]
    - name: Smugglers’ hole
      text: Whoever stacked these crates so neatly never came back for them.
      edge: [crate, crate, web]
  rooms:
    - name: Still pool
      text: A pool lies so still that it looks like a hole, until a blind fish turns in it.
      centre: water
      edge: [stalagmites, stalagmites, mushrooms]
    - name: Mushroom grotto
      text: Mushrooms as tall as a child give off a green glow and a smell of old bread.
      edge: [mushrooms, mushrooms, mushrooms]
      scatter: [mushrooms, mushrooms]
    - name: Stone forest
      text: Stalagmites stand in ranks, and every sound comes back from among them twice.
      has-pillars: yes
      edge: [stalagmites, stalagmites, stalagmites, stalagmites, crystals]
      scatter: [stalagmites]
    - name: Bone midden
      text: Gnawed bones lie in drifts, and not all of them are from animals.
      edge: [stalagmites]
      scatter: [bones, bones, bones, bones]
    - name: Chasm
      text: A cold draught rises from a crack in the floor, and a dropped pebble makes no sound.
      centre: shadow
      edge: [stalagmites, crystals]
      scatter: [rubble, rubble]
    - name: Crystal gallery
      text: Blue crystals jut from the walls, and hum faintly when you speak.
      edge: [crystals, crystals, crystals, crystals]
      scatter: [rubble]
    - name: Sooty hollow
      text: A fire smoulders under a natural chimney, with bedding pushed against the walls.
      centre: campfire
      edge: [bed, bed, logs]
      scatter: [bones]
    - name: Webbed cleft
      text: Old webs hang in sheets, weighted with small dry bundles.
      edge: [web, web, web, web]
      scatter: [bones, web]
    - name: Rockfall
      text: The roof has shed boulders here, and a thread of grit is still running down.
      edge: [stalagmites, stalagmites]
      scatter: [rubble, rubble, rubble, rubble]
    - name: Plunder heap
      text: Barrels and crates from a dozen wagons have been dragged in and broken open.
      edge: [barrel, barrel, crate, crate, crate, brazier]
      scatter: [rubble]
    - name: Painted cave
      text: Red handprints cover the walls around an idol worn smooth with grease.
      centre: statue
      edge: [brazier, stalagmites]
      scatter: [bones]

mine:
  lighting: dim
  floor: earth
  wall: rock
  shapes: [rectangle, rectangle, octagon]
  cell-sides: [7, 9]
  max-inset: 4
  door-probability: 0
  passage: rails
  entrances:
    - name: Adit
      text: Steps come down beside an abandoned cart, with the last shift’s tally still chalked on it.
      edge: [stairs, stairs, cart, brazier]
      scatter: [rubble]
    - name: Shaft bottom
      text: The hoist rope lies in a heap at the foot of the steps, cut from above.
      floor: boards
      edge: [stairs, stairs, crate, brazier]
      scatter: [rubble]
  goals:
    - name: Mother lode
      text: A seam of crystal as thick as a man runs round the chamber, and the picks lie where they fell.
      has-pillars: yes
      edge: [crystals, crystals, crystals, crystals, cart]
      scatter: [rubble, bones]
    - name: Breakthrough
      text: The miners broke into a paved hall here, and its altar is older than any mine.
      floor: flagstones
      has-pillars: yes
      centre: altar
      edge: [statue, statue, brazier, brazier]
      scatter: [rubble, rubble]
  secret-rooms:
    - name: Foreman’s cache
      text: The foreman kept the best of every load, and this is where he kept it.
      edge: [crate, crate, barrel]
    - name: Hidden seam
      text: Somebody found this glittering pocket, walled it up, and told no one.
      edge: [crystals, crystals]
  rooms:
    - name: Tool store
      text: Picks and shovels hang in their racks, with a gap for every miner who did not come up.
      floor: boards
      edge: [shelves, shelves, crate, crate, brazier]
    - name: Sump
      text: The pumps have stopped, and rust-coloured water is creeping across the floor.
      centre: water
      edge: [barrel, barrel, mushrooms]
    - name: Bunkroom
      text: The bunks are unmade, and a pair of boots stands beside one of them.
      floor: boards
      edge: [bed, bed, bed, bed, brazier]
    - name: Ore floor
      text: Loaded carts stand among heaps of ore that nobody has sorted.
      edge: [cart, cart, brazier]
      scatter: [rubble, rubble, rubble]
    - name: Old shaft
      text: A square shaft drops away with no rail, and breathes warm air.
      centre: shadow
      edge: [logs, logs, brazier]
      scatter: [rubble]
    - name: Timber yard
      text: Pit props are stacked along the walls, and the roof creaks for want of them.
      has-pillars: yes
      edge: [logs, logs, logs, logs, brazier]
      scatter: [rubble]
    - name: Assay office
      text: A pair of scales stands on the table, beside a ledger that stops in mid-line.
      floor: boards
      centre: table
      edge: [shelves, shelves, brazier]
    - name: Cave-in
      text: Splintered props stick out of a slope of fallen rock.
      edge: [logs, cart]
      scatter: [rubble, rubble, rubble, bones]
    - name: Working face
      text: Crystals wink in the fresh-cut rock, where a drill is still wedged.
      edge: [crystals, crystals, cart]
      scatter: [rubble, rubble]
    - name: Mess
      text: Tin plates are laid along the table, each with a furred supper on it.
      centre: table
      edge: [barrel, barrel, campfire]
    - name: Miners’ shrine
      text: Candle stubs surround a little saint in a miner’s cap.
      centre: statue
      edge: [brazier, crate]
      scatter: [rubble]

keep:
  lighting: bright
  floor: flagstones
  wall: wall
  shapes: [rectangle, rectangle, octagon]
  cell-sides: [5, 7]
  max-inset: 0
  door-probability: 0.1
  passage: rubble
  surroundings: moat
  entrances:
    - name: Gatehouse
      text: Steps climb from the water gate into a room where the portcullis lies rusting in pieces.
      edge: [stairs, stairs, statue]
      scatter: [rubble, rubble]
    - name: Outer ward
      text: You come up the postern steps into a yard where nettles have split the paving.
      floor: grass
      edge: [stairs, stairs, plant, plant]
      scatter: [rubble]
  goals:
    - name: Great hall
      text: A mouldering carpet lies under the open sky, and the braziers have been lit as if for a feast.
      has-pillars: yes
      centre: carpet
      edge: [brazier, brazier, statue, statue]
      scatter: [rubble]
    - name: Lord’s tower
      text: The war table still stands here, with a new map pinned over the old one.
      floor: boards
      has-pillars: yes
      centre: table
      edge: [brazier, brazier, shelves, shelves, bed]
  secret-rooms:
    - name: Siege store
      text: The garrison walled this room up before the end, and the besiegers never found it.
      edge: [barrel, barrel, crate]
    - name: Treasury
      text: Dust lies like felt on the shelves of a room that appears on no plan.
      floor: tiles
      edge: [shelves, shelves, web]
  rooms:
    - name: Well yard
      text: Grass has taken the yard, but the rope on the well is new.
      floor: grass
      centre: well
      edge: [plant, plant, tree]
      scatter: [rubble]
    - name: Barracks
      text: Rotten cots line the walls, under the scratched names of the garrison.
      floor: boards
      edge: [bed, bed, bed, bed]
      scatter: [rubble]
    - name: Armoury
      text: The racks hold only rust, in the shapes of swords.
      edge: [shelves, shelves, shelves, crate, brazier]
      scatter: [rubble]
    - name: Roofless chapel
      text: Rain has washed the paint from the saints, and a bird has nested on the altar.
      floor: tiles
      has-pillars: yes
      centre: altar
      edge: [statue, statue, plant]
      scatter: [rubble]
    - name: Kitchen
      text: A fire burns in a hearth built to roast an ox.
      centre: table
      edge: [campfire, barrel, barrel]
      scatter: [bones]
    - name: Oubliette
      text: The grating is gone from a pit in the floor, whose sides are scored by fingernails.
      centre: shadow
      edge: [web, brazier]
      scatter: [bones, bones]
    - name: Stable
      text: A broken cart lies among the stalls, and the straw is fresher than it should be.
      floor: earth
      edge: [cart, logs, logs, barrel]
      scatter: [bones]
    - name: Fallen tower
      text: Three storeys have collapsed into one, and a tree grows out of the heap.
      floor: grass
      centre: tree
      edge: [plant, plant]
      scatter: [rubble, rubble, rubble]
    - name: Cistern
      text: Green water fills a stone basin, and something has left a wet trail from it.
      centre: water
      edge: [barrel, plant]
      scatter: [rubble]
    - name: Guardroom
      text: Dice lie on the table, beside a brazier that somebody has been feeding.
      floor: boards
      centre: table
      edge: [brazier, barrel, crate]
    - name: Tiltyard
      text: A stone champion with no head presides over a lawn of thistles.
      floor: grass
      centre: statue
      edge: [plant, plant, logs]
      scatter: [bones]

manor:
  lighting: dim
  floor: boards
  wall: wall
  shapes: [rectangle]
  cell-sides: [5, 7]
  max-inset: 0
  door-probability: 0.75
  surroundings: garden
  entrances:
    - name: Entrance hall
      text: Steps lead up into a chequered hall, where unopened letters have drifted against the wall.
      floor: tiles
      edge: [stairs, stairs, statue, statue, brazier]
    - name: Boot room
      text: The cellar steps bring you up among the coats, and one of them is still wet.
      floor: flagstones
      edge: [stairs, stairs, barrel, crate, brazier]
  goals:
    - name: Ballroom
      text: The mirrors have been turned to the wall, and the braziers are lit for no guests.
      floor: tiles
      has-pillars: yes
      centre: carpet
      edge: [brazier, brazier, statue, statue]
    - name: Master’s chamber
      text: A great bed stands unslept in, and a path has been paced into the carpet.
      centre: carpet
      edge: [bed, shelves, shelves, brazier, brazier]
  secret-rooms:
    - name: Priest hole
      text: Behind the panelling is a cot, and a wall scratched with a tally of days.
      edge: [bed, web]
    - name: Strongroom
      text: The family kept here what it did not want the tax collector to count.
      floor: flagstones
      edge: [shelves, shelves, crate]
  rooms:
    - name: Library
      text: Books climb to the ceiling, except on one shelf that has been swept bare.
      centre: carpet
      edge: [shelves, shelves, shelves, shelves, shelves, brazier]
    - name: Dining room
      text: The table is laid for twelve, and every chair has been pushed back in a hurry.
      centre: table
      edge: [brazier, brazier, shelves]
    - name: Kitchen
      text: A pot has boiled dry over the fire, and a knife stands upright in the table.
      floor: flagstones
      centre: table
      edge: [campfire, barrel, barrel, shelves]
    - name: Wine store
      text: The barrels have been broached and left to run, and the floor is sticky.
      floor: flagstones
      edge: [barrel, barrel, barrel, barrel, crate]
      scatter: [web]
    - name: Guest room
      text: The bed is turned down for a visitor whose trunk has never been unpacked.
      centre: carpet
      edge: [bed, crate, brazier]
    - name: Gallery
      text: Marble ancestors line the walls, all with the same disappointed mouth.
      has-pillars: yes
      centre: carpet
      edge: [statue, statue, statue, statue, brazier]
    - name: Servants’ hall
      text: "The beds have been stripped: the servants, at least, knew when to leave."
      edge: [bed, bed, bed, barrel, brazier]
    - name: Conservatory
      text: The plants have burst their pots, and lean together over a lily pond.
      floor: tiles
      centre: water
      edge: [plant, plant, tree]
    - name: Family chapel
      text: The altar cloth has been folded away, and the candles have been burnt at both ends.
      floor: tiles
      centre: altar
      edge: [brazier, brazier, statue]
    - name: Study
      text: Somebody has been burning papers in the brazier, and has left the desk half cleared.
      centre: table
      edge: [shelves, shelves, brazier]
    - name: Lumber room
      text: Crates and sheeted furniture stand about under a century of cobwebs.
      edge: [crate, crate, crate, web, web]
      scatter: [barrel]

camp:
  lighting: bright
  floor: earth
  wall: thicket
  shapes: [irregular]
  cell-sides: [7, 9]
  max-inset: 2
  door-probability: 0
  has-rough-passages: yes
  entrances:
    - name: Trail’s end
      text: The deer track gives out in a clearing, where you can smell woodsmoke.
      floor: grass
      edge: [tree, plant, plant, logs]
    - name: Ford
      text: You wade out of a brook on to a bank churned by many feet.
      floor: grass
      edge: [water, water, water, plant, tree]
      scatter: [rubble]
  goals:
    - name: Chief’s clearing
      text: The largest tent stands inside the stockade, hung with other people’s shields.
      centre: tent
      edge: [brazier, brazier, crate, crate, barrel]
      scatter: [bones]
    - name: Stone circle
      text: Leaning stones ring a flat slab, and no bird sings here.
      floor: grass
      centre: altar
      edge: [statue, statue, statue, statue, brazier, brazier]
      scatter: [bones]
  secret-rooms:
    - name: Hidden dell
      text: Behind a curtain of ivy is a hollow where somebody has been putting things by.
      floor: grass
      edge: [crate, barrel, mushrooms]
    - name: Hermit’s grave
      text: Briars have kept this mossy tomb to themselves for many years.
      floor: grass
      edge: [coffin, plant]
  rooms:
    - name: Cook fire
      text: A stew is bubbling over the fire, with the spoon still in it.
      centre: campfire
      edge: [logs, logs, barrel]
      scatter: [bones]
    - name: Tent lines
      text: Patched tents are pitched round a fire, with washing strung between them.
      centre: campfire
      edge: [tent, tent, tent, tent]
    - name: Wagon park
      text: Stolen carts stand axle-deep in the grass, their owners’ names scraped off.
      floor: grass
      edge: [cart, cart, crate, crate, barrel]
    - name: Spring
      text: Clear water wells up among the ferns, and every kind of track leads to it.
      floor: grass
      centre: water
      edge: [plant, plant, tree]
      scatter: [rubble]
    - name: Hanging oak
      text: One huge oak has the clearing to itself, and frayed ropes dangle from it.
      floor: grass
      centre: tree
      edge: [plant, plant]
      scatter: [bones, bones]
    - name: Woodpile
      text: Fresh stumps surround a stack of logs, each sharpened at one end.
      edge: [logs, logs, logs, logs, tree]
      scatter: [rubble]
    - name: Boar pit
      text: A pit has been dug in the clearing, and the ground round it is trampled by spectators.
      centre: shadow
      edge: [logs, logs, barrel]
      scatter: [bones]
    - name: Toadstool ring
      text: Pale toadstools grow here, and the paths all bend to keep clear of them.
      floor: grass
      edge: [mushrooms, mushrooms, mushrooms, mushrooms, tree]
    - name: Old shrine
      text: A mossy statue stands among its own fallen roof, with fresh flowers at its feet.
      floor: grass
      centre: statue
      edge: [plant, plant, tree]
      scatter: [rubble, rubble]
    - name: Butchery
      text: Hides are pegged out round a table that is black with flies.
      centre: table
      edge: [barrel, barrel, tent]
      scatter: [bones, bones]
    - name: Bramble patch
      text: Brambles have swallowed half the glade, and tufts of cloth hang on the thorns.
      floor: grass
      centre: plant
      edge: [plant, plant, plant, web]
