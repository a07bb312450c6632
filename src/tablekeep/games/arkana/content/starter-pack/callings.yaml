game: arkana
name: Races, occupations and levels
races:
  - name: Elf
    about: Long-lived, light-boned, and never quite listening to you in particular.
    modifiers: {AGL: 10, AWA: 10, INT: 20, WIL: 10, STR: -15, HEA: -15, BEA: 15}
    day-vision: 240
    night-vision: 90
    hearing: 15
  - name: Dwarf
    about: Built like a gatepost, and about as easy to talk round.
    modifiers: {HEA: 15, STR: 10, WIL: 10, AGL: -15, INT: -5, BEA: -10, CHA: -5}
    day-vision: 80
    night-vision: 60
    smell: 5
  - name: Hob
    about: Small hedge-folk who are always just not where the cart fell.
    modifiers: {DEX: 10, AGL: 5, LUC: 15, STR: -20, HEA: -10}
    day-vision: 100
    night-vision: 40
    hearing: 5
    smell: 10
  - name: Marten-folk
    about: Whiskered tree-runners. They finish your sentences, and your dinner.
    modifiers: {AGL: 25, DEX: 20, STR: -15, HEA: -15, WIL: -15}
    day-vision: 90
    night-vision: 120
    hearing: 20
    smell: 25
  - name: Hill troll
    about: Slow to anger, slow to everything, and able to carry the mule.
    modifiers: {STR: 35, HEA: 25, AGL: -15, DEX: -10, INT: -20, AWA: -10, BEA: -25}
    day-vision: 60
    night-vision: 60
    hearing: -5
    smell: 15
  - name: Starborn
    about: Foundlings from where a star fell. Magic comes easily, and stairs do not.
    modifiers: {INT: 35, WIL: 30, STR: -20, HEA: -20, AGL: -10, CHA: -5}
    day-vision: 60
    night-vision: 150
    smell: -10
occupations:
  - name: Caravan guard
    about: Paid by the mile to be the nearest thing to the trouble.
    attributes: [HEA, DEX, STR, AGL]
    skills: [Sword, Riding, First Aid]
    gear: [Sword, Brigandine, Bandages, Waterskin, Torch]
  - name: Poacher
    about: Knows every wood in the county, and the gamekeeper’s bedtime.
    attributes: [DEX, AGL, AWA, HEA]
    skills: [Stealth, Tracking, Survival]
    gear: [Bow, Hatchet, Leather, Tinderbox]
  - name: Burglar
    about: Has been inside all the best houses.
    attributes: [DEX, AGL, AWA, HEA]
    skills: [Picking Locks, Stealth, Climbing]
    gear: [Short sword, Padded jacket, Lockpicks, Felt overshoes, Rope, Pepper egg, Candle]
  - name: Delver
    about: Goes down holes for a living, and has so far come up.
    attributes: [HEA, STR, DEX, AWA]
    skills: [War pick, Climbing, Survival]
    gear: [War pick, Leather, Lantern, Rope, Chalk]
  - name: Barber-surgeon
    about: Hair, teeth and legs removed while you wait.
    attributes: [DEX, HEA, INT, AWA]
    skills: [First Aid, Herb Lore, Persuasion]
    gear: [Hatchet, Padded jacket, Bandages, Healing potion, Antidote, Smelling salts]
  - name: Pedlar
    about: Has exactly what you need, at the bottom of the pack.
    attributes: [HEA, DEX, AWA, INT]
    skills: [Haggling, Persuasion, Riding]
    gear: [Staff, Sling, Padded jacket, Merchant’s scales, Fire flask, Herb poultice, Lantern]
  - name: Hedge healer
    about: Sent for at midnight, and paid in eggs.
    arkana: Physical
    attributes: [WIL, INT, HEA, DEX]
    skills: [Cast Spells (Physical), First Aid, Herb Lore]
    gear: [Staff, Padded jacket, Bandages, Healing potion, Lantern]
  - name: Mesmerist
    about: Worked the fairs, until a magistrate woke up barking.
    arkana: Mental
    attributes: [INT, WIL, HEA, AGL]
    skills: [Cast Spells (Mental), Persuasion, Stealth]
    gear: [Dagger, Sling, Padded jacket, Steel mirror, Smelling salts]
  - name: Stormcaller
    about: Has no eyebrows, and no regrets.
    arkana: Energy
    attributes: [INT, WIL, HEA, DEX]
    skills: [Cast Spells (Energy), Old Lore, Survival]
    gear: [Staff, Sling, Padded jacket, Healing potion, Tinderbox]
  - name: Magister
    about: Twenty years in a library, and now would like to see whether any of it is true.
    arkana: Power
    attributes: [INT, WIL, HEA, DEX]
    skills: [Cast Spells (Power), Old Lore, Persuasion]
    gear: [Staff, Padded jacket, Chronicle, Healing potion, Candle]
levels:
  - {name: Level 2, number: 2, injury-points: true}
  - {name: Level 3, number: 3}
  - {name: Level 4, number: 4, injury-points: true}
  - {name: Level 5, number: 5, actions: 1}
  - {name: Level 6, number: 6, injury-points: true}
  - {name: Level 7, number: 7}
  - {name: Level 8, number: 8, injury-points: true}
  - {name: Level 9, number: 9}
  - {name: Level 10, number: 10, injury-points: true, actions: 1}
