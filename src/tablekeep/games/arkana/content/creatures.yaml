game: arkana
name: Enemies
creatures:
  - name: Giant rat
    rank: 4
    about: "A nuisance alone, and never alone."
    icon: beast
    sites: [towns, crypts, caves]
    token-size: 1
    npc: {injury-points: 8, attack: 30, damage: 1d8, AGL: 55, WIL: 20}
    tactics: {doors: cannot, nerve: timid}
  - name: Goblin
    rank: 7
    about: "Brave in a crowd, and always counting the crowd."
    icon: goblin
    sites: [caves, ruins]
    token-size: 1
    npc: {injury-points: 16, attack: 35, damage: 2d6, armour: 1, AGL: 50, WIL: 30}
    tactics: {nerve: timid}
    coins: 3
  - name: Bandit
    rank: 8
    about: "Was a ploughman until the second bad harvest, and still stands like one."
    icon: blade
    sites: [wilds, towns]
    token-size: 1
    npc: {injury-points: 20, attack: 40, damage: 2d10, armour: 2}
    tactics: {nerve: steady}
    coins: 7
    carrying: [Rations]
  - name: Bandit archer
    rank: 7
    about: "Stays behind the others, and calls it covering them."
    icon: archer
    sites: [wilds, ruins]
    token-size: 1
    npc: {injury-points: 18, attack: 40, damage: 2d8, armour: 1, range: 150}
    tactics: {style: skirmish}
    coins: 5
  - name: Wolf
    rank: 8
    about: "Trots beside you for a mile, working out which of you is limping."
    icon: beast
    sites: [wilds]
    token-size: 1
    npc: {injury-points: 20, attack: 45, damage: 2d8, armour: 1, AGL: 75, AWA: 80, HEA: 60, WIL: 35}
    tactics: {target: weakest, doors: cannot}
  - name: Skeleton
    rank: 8
    about: "Still keeps the watch that it was set, and has no nerve to lose."
    icon: undead
    sites: [crypts, ruins]
    token-size: 1
    npc: {injury-points: 22, attack: 40, damage: 2d8, armour: 3, AGL: 30, WIL: 80, immune: [poison, mind]}
    tactics: {nerve: fearless}
  - name: Hedge sorcerer
    rank: 8
    about: "Knows three spells and one grudge, and has kept all four warm for years."
    icon: caster
    sites: [wilds, towns]
    token-size: 1
    npc: {injury-points: 24, attack: 30, damage: 2d6, INT: 70, WIL: 70}
    tactics: {nerve: timid}
    coins: 18
    carrying: [Candle]
    arkana: [Energy]
    skills: {Cast Spells (Energy): 50}
  - name: Veteran
    rank: 10
    about: "Has outlived four captains by never doing anything interesting."
    icon: soldier
    sites: [towns, ruins]
    token-size: 1
    npc: {injury-points: 45, attack: 55, damage: 2d10, armour: 4, WIL: 55}
    tactics: {nerve: steady}
    coins: 22
    carrying: [Bandages]
  - name: Ogre
    rank: 11
    about: "Slow to aim, and wears a cartwheel as a brooch."
    icon: giant
    sites: [wilds, caves]
    token-size: 2
    npc: {injury-points: 75, attack: 45, damage: 3d10, armour: 3, AGL: 25, STR: 110, HEA: 75, WIL: 30}
    tactics: {nerve: steady}
    coins: 35
    carrying: [Silver christening cup]
  - name: Wyvern
    rank: 12
    about: "Bites and stings in one breath, and lines its nest with saddles."
    icon: winged
    sites: [wilds, ruins]
    token-size: 2
    npc: {injury-points: 85, attack: 50, damage: 2d10+2, armour: 3, actions: 2, AGL: 70, HEA: 90, WIL: 55}
    tactics: {doors: cannot}
  - name: Gallows crow
    rank: 4
    about: "Has eaten so many last words that it can say a few."
    icon: winged
    sites: [wilds, towns]
    token-size: 1
    npc: {injury-points: 5, attack: 35, damage: 1d6, AGL: 80, WIL: 20}
    tactics: {target: weakest, doors: cannot, nerve: timid}
  - name: Heath adder
    rank: 6
    about: "Was on that warm stone first."
    icon: serpent
    sites: [wilds, ruins]
    token-size: 1
    npc: {injury-points: 5, attack: 40, damage: 1d6, venom: Adder venom, WIL: 25}
    tactics: {style: hold, doors: cannot, nerve: timid}
  - name: Old tusker
    rank: 9
    about: "Carries three spearheads under its hide, and remembers each donor."
    icon: beast
    sites: [wilds]
    token-size: 1
    npc: {injury-points: 38, attack: 45, damage: 2d10, armour: 3, AGL: 55, HEA: 70, WIL: 50}
    tactics: {doors: cannot, nerve: fearless}
  - name: Walking thorn
    rank: 10
    about: "A stretch of hedge that was not there yesterday, with a shepherd’s hat in it."
    icon: plant
    sites: [wilds, ruins]
    token-size: 2
    npc: {injury-points: 50, attack: 40, damage: 2d8, armour: 4, actions: 2, AGL: 10, immune: [mind, poison]}
    tactics: {doors: cannot, nerve: fearless}
  - name: Millpond pike
    rank: 8
    about: "As long as a punt. The miller has stopped keeping ducks, and dogs."
    icon: fish
    sites: [wilds, caves]
    token-size: 2
    npc: {injury-points: 26, attack: 50, damage: 2d8+1, armour: 1, AGL: 60, WIL: 35}
    tactics: {style: hold, target: weakest, doors: cannot}
  - name: Fen lindworm
    rank: 13
    about: "What the map calls a causeway."
    icon: serpent
    sites: [wilds, caves]
    token-size: 3
    npc: {injury-points: 130, attack: 55, damage: 3d10, armour: 5, venom: Adder venom, AGL: 35, HEA: 95, WIL: 55}
    tactics: {doors: cannot, nerve: steady}
  - name: Crawling hand
    rank: 4
    about: "Somebody was buried with unfinished business, and this much of him went to see to it."
    icon: undead
    sites: [crypts]
    token-size: 1
    npc: {injury-points: 6, attack: 35, damage: 1d6, AGL: 40, immune: [poison, mind]}
    tactics: {target: weakest, doors: cannot, nerve: fearless}
  - name: Shroud-walker
    rank: 7
    about: "Hops, because its feet are still tied. It is funny until it gets close."
    icon: undead
    sites: [crypts, towns]
    token-size: 1
    npc: {injury-points: 28, attack: 30, damage: 2d6, AGL: 15, HEA: 30, immune: [poison, mind]}
    tactics: {doors: cannot, nerve: fearless}
  - name: Ghoul
    rank: 8
    about: "Has beautiful table manners, picked up from its food."
    icon: undead
    sites: [crypts, ruins]
    token-size: 1
    npc: {injury-points: 26, attack: 45, damage: 2d6, armour: 1, venom: Ghoul spittle, AGL: 55, immune: [poison]}
    tactics: {target: weakest, nerve: steady}
    coins: 4
  - name: Weeping shade
    rank: 8
    about: "Asks everyone whether they have seen her little boy, and takes their hand while they answer."
    icon: spirit
    sites: [crypts, ruins]
    token-size: 1
    npc: {injury-points: 20, attack: 50, damage: 2d6, armour: 5, venom: Grave chill, AGL: 60, WIL: 60, immune: [poison, mind]}
    tactics: {nerve: fearless}
  - name: Barrow thane
    rank: 12
    about: "Was buried with his sword, his gold and his opinion of trespassers."
    icon: undead
    sites: [crypts]
    token-size: 1
    npc: {injury-points: 70, attack: 60, damage: 2d12, armour: 5, venom: Grave chill, AGL: 35, WIL: 75, immune: [poison, mind]}
    tactics: {style: hold, nerve: fearless}
    coins: 140
    carrying: [Garnet]
  - name: Ossuary hulk
    rank: 13
    about: "Forty parishioners, neatly stacked, who have decided to get up together."
    icon: construct
    sites: [crypts]
    token-size: 3
    npc: {injury-points: 110, attack: 45, damage: 2d10, armour: 3, actions: 3, AGL: 20, immune: [poison, mind]}
    tactics: {doors: cannot, nerve: fearless}
  - name: Blind cave bat
    rank: 5
    about: "The size of a wet cloak, and arrives like one."
    icon: winged
    sites: [caves, ruins]
    token-size: 1
    npc: {injury-points: 7, attack: 35, damage: 1d8, AGL: 85, AWA: 90, WIL: 20}
    tactics: {doors: cannot, nerve: timid}
  - name: Goblin slinger
    rank: 6
    about: "Names every stone, and goes to fetch the good ones afterwards."
    icon: goblin
    sites: [caves, wilds]
    token-size: 1
    npc: {injury-points: 12, attack: 40, damage: 1d10, range: 60, AGL: 55, WIL: 25}
    tactics: {style: skirmish, nerve: timid}
    coins: 2
    carrying: [Pepper egg]
  - name: Loom spider
    rank: 9
    about: "Weaves whatever it last ate into the pattern. This one shows a man with a lantern."
    icon: spider
    sites: [caves, ruins]
    token-size: 2
    npc: {injury-points: 30, attack: 50, damage: 2d6, armour: 2, venom: Spider venom, AGL: 65, WIL: 40}
    tactics: {target: weakest, doors: cannot}
    carrying: [Spider venom]
  - name: Tallow creep
    rank: 8
    about: "A century of candle drippings, drawn to anything warm."
    icon: ooze
    sites: [caves, crypts]
    token-size: 2
    npc: {injury-points: 42, attack: 35, damage: 2d8, AGL: 8, HEA: 30, immune: [mind, poison, cold]}
    tactics: {doors: cannot, nerve: fearless}
  - name: Cave bear
    rank: 11
    about: "Went to sleep in October, and knows perfectly well that it is not yet spring."
    icon: beast
    sites: [caves, wilds]
    token-size: 2
    npc: {injury-points: 65, attack: 50, damage: 2d8+2, armour: 2, actions: 2, HEA: 85, STR: 100, WIL: 45}
    tactics: {doors: cannot, nerve: steady}
  - name: Cutpurse
    rank: 6
    about: "Apologises for bumping into you, and means it less than usual."
    icon: person
    sites: [towns]
    token-size: 1
    npc: {injury-points: 12, attack: 40, damage: 1d10+1, AGL: 65, DEX: 65, WIL: 30}
    tactics: {target: weakest, nerve: timid}
    coins: 14
    carrying: [Felt overshoes]
  - name: Night watchman
    rank: 8
    about: "Calls out that all is well, in the hope of making it so."
    icon: soldier
    sites: [towns]
    token-size: 1
    npc: {injury-points: 24, attack: 40, damage: 2d8+1, armour: 2, WIL: 40}
    tactics: {style: hold, nerve: steady}
    coins: 6
    carrying: [Lantern]
  - name: Hired duellist
    rank: 10
    about: "Will need your full name, for the invoice."
    icon: blade
    sites: [towns]
    token-size: 1
    npc: {injury-points: 38, attack: 65, damage: 2d8, armour: 2, actions: 2, AGL: 75, DEX: 78, WIL: 55}
    tactics: {nerve: steady}
    coins: 60
    carrying: [Steel mirror]
  - name: Rooftop poisoner
    rank: 9
    about: "Has never met any of her clients, or missed any of their relations."
    icon: archer
    sites: [towns]
    token-size: 1
    npc: {injury-points: 24, attack: 55, damage: 2d8, armour: 1, range: 90, venom: Adder venom, AGL: 65, WIL: 50}
    tactics: {style: skirmish, target: weakest, nerve: timid}
    coins: 45
    carrying: [Adder venom, Poppy tar]
  - name: Gutter gargoyle
    rank: 9
    about: "Six hundred years of rain down its throat have not improved its temper."
    icon: winged
    sites: [ruins, towns]
    token-size: 1
    npc: {injury-points: 34, attack: 45, damage: 2d8, armour: 6, AGL: 50, WIL: 60, immune: [poison]}
    tactics: {style: hold, nerve: fearless}
  - name: Bronze doorkeeper
    rank: 12
    about: "Asks for your invitation, in a language that died before the doorway fell."
    icon: construct
    sites: [ruins]
    token-size: 2
    npc: {injury-points: 80, attack: 55, damage: 3d10, armour: 7, AGL: 20, immune: [mind, poison, fire]}
    tactics: {style: hold, nerve: fearless}
  - name: Cinder drake
    rank: 14
    about: "Sleeps in the great hearth of a castle that it burned, and believes that it is the heir."
    icon: winged
    sites: [ruins, caves]
    token-size: 3
    npc: {injury-points: 160, attack: 60, damage: 3d10, armour: 6, actions: 2, range: 30, AGL: 55, HEA: 100, WIL: 70, immune: [fire]}
    tactics: {style: charge, doors: cannot, nerve: steady}
    coins: 600
    carrying: [Crown of a drowned shire]
