game: arkana
name: Ready-made characters, with occupations and potions
characters:
  - name: Berrin Holt
    about: A caravan guard in chain mail. Stands in front, and stays standing.
    occupation: Caravan guard
    attributes: {AGL: 43, AWA: 38, DEX: 48, HEA: 57, INT: 33, STR: 52, WIL: 41, BEA: 45, CHA: 41, LUC: 52}
    skills: {Sword: 50, Riding: 40, First Aid: 30}
    weapons: [Sword]
    armour: Chain mail
    carrying: [Waterskin, Torch, Bandages]
    coins: 1
  - name: Sable Wren
    about: A poacher turned scout. Quick, lucky and deadly with a bow.
    occupation: Poacher
    attributes: {AGL: 55, AWA: 50, DEX: 54, HEA: 45, INT: 39, STR: 38, WIL: 36, BEA: 53, CHA: 38, LUC: 63}
    skills: {Stealth: 50, Tracking: 40, Climbing: 30}
    weapons: [Bow, Short sword]
    armour: Leather
    carrying: [Tinderbox, Pepper egg]
    coins: 16
  - name: Mother Anwen
    about: A village healer with the Physical arkana. Keeps the others on their feet.
    race: Gifted human
    occupation: Hedge healer
    attributes: {AGL: 37, AWA: 42, DEX: 40, HEA: 48, INT: 52, STR: 39, WIL: 55, BEA: 47, CHA: 44, LUC: 55}
    arkana: [Physical]
    skills: {Cast Spells (Physical): 50, First Aid: 40, Herb Lore: 30}
    weapons: [Staff]
    armour: Padded jacket
    carrying: [Bandages, Lantern, Waterskin, Healing potion]
    coins: 52
  - name: Corwin Ash
    about: A runaway elf scholar with the Energy arkana. Throws lightning, and should stand well back.
    race: Elf
    occupation: Stormcaller
    attributes: {AGL: 44, AWA: 36, DEX: 43, HEA: 51, INT: 59, STR: 34, WIL: 46, BEA: 56, CHA: 39, LUC: 47}
    arkana: [Energy]
    skills: {Cast Spells (Energy): 50, Old Lore: 40, Haggling: 30}
    weapons: [Dagger, Sling]
    armour: Padded jacket
    carrying: [Rations, Tinderbox, Healing potion]
    coins: 54
