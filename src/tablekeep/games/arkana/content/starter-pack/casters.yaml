game: arkana
name: Enemies who cast listed spells
creatures:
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
    spells: [Spark, Hoarfrost, Thunderclap]
  - name: Goblin bonesetter
    rank: 7
    about: "Mends her boys as fast as you break them, and tells them what she thinks of them meanwhile."
    icon: goblin
    sites: [caves]
    token-size: 1
    npc: {injury-points: 16, attack: 25, damage: 1d8, INT: 60, WIL: 55}
    tactics: {style: hold, nerve: timid}
    coins: 9
    carrying: [Herb poultice]
    arkana: [Physical]
    skills: {Cast Spells (Physical): 45}
    spells: [Mend Flesh, Circle of Mending, Wither]
  - name: Marsh light
    rank: 8
    about: "Looks exactly like the window of the house where you were born."
    icon: spirit
    sites: [wilds, ruins]
    token-size: 1
    npc: {injury-points: 10, attack: 30, damage: 1d6, armour: 3, AGL: 80, WIL: 60, immune: [poison, fire]}
    tactics: {nerve: timid}
    arkana: [Mental]
    skills: {Cast Spells (Mental): 45}
    spells: [Night Terror, Slumber]
  - name: Fairground mesmerist
    rank: 8
    about: "You have met him before. You have agreed not to remember it."
    icon: caster
    sites: [towns]
    token-size: 1
    npc: {injury-points: 22, attack: 30, damage: 1d10+1, INT: 72, WIL: 68, CHA: 70}
    tactics: {target: weakest, nerve: timid}
    coins: 40
    carrying: [Cordial of courage]
    arkana: [Mental]
    skills: {Cast Spells (Mental): 55}
    spells: [Hold Fast, Blindness, Night Terror, Phantom Double]
  - name: Nettle hag
    rank: 11
    about: "Offers you soup. It is the only thing in the cottage that was never a person."
    icon: caster
    sites: [wilds, caves]
    token-size: 1
    npc: {injury-points: 55, attack: 50, damage: 2d8, armour: 3, INT: 70, WIL: 75, immune: [poison]}
    tactics: {target: weakest, nerve: steady}
    coins: 25
    carrying: [Healing potion, Hare’s-foot charm]
    arkana: [Physical]
    skills: {Cast Spells (Physical): 70}
    spells: [Wither, Crumble Armour, Skin of Stone, Mend Flesh]
  - name: Storm hermit
    rank: 12
    about: "Has been struck nine times, and has begun to strike back."
    icon: caster
    sites: [wilds, ruins]
    token-size: 1
    npc: {injury-points: 40, attack: 35, damage: 2d6, armour: 1, INT: 75, WIL: 80, immune: [lightning]}
    tactics: {style: hold, nerve: fearless}
    coins: 0
    carrying: [Bottled thunder]
    arkana: [Energy]
    skills: {Cast Spells (Energy): 70}
    spells: [Lightning, Explosion, Thunderclap]
  - name: Chantry ghost
    rank: 9
    about: "Was paid to sing for one soul in perpetuity, and resents interruptions."
    icon: spirit
    sites: [crypts]
    token-size: 1
    npc: {injury-points: 26, attack: 35, damage: 2d6, armour: 5, WIL: 70, immune: [poison, mind]}
    tactics: {style: hold, nerve: fearless}
    arkana: [Mental]
    skills: {Cast Spells (Mental): 60}
    spells: [Slumber, Night Terror]
  - name: Deathless magister
    rank: 13
    about: "Made his own life permanent, and has had nine hundred years to find the error in the wording."
    icon: undead
    sites: [crypts, ruins]
    token-size: 1
    npc: {injury-points: 95, attack: 50, damage: 2d8, armour: 4, actions: 2, venom: Grave chill, INT: 100, WIL: 95, immune: [poison, mind]}
    tactics: {target: weakest, nerve: fearless}
    coins: 400
    carrying: [Scroll of elsewhere, Ring of the Mule]
    arkana: [Power]
    skills: {Cast Spells (Power): 85}
    spells: [Unmaking, Haste, Unbind, Teleport]
