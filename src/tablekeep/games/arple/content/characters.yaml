game: arple
name: Ready-made characters
characters:
  - name: Hedda Stonebrook
    about: A quarry forewoman with a mace that ignores armour. She hits hard, and is very hard to put down.
    age: 38
    attributes: {strength: 8, intelligence: 5, dexterity: 5, charisma: 4, composure: 6}
    skills: {Mace/Club: 4, Shield: 1, Architecture: 2, Climb: 2, Blacksmithing: 1}
    traits: [Die Hard, Body Building]
    weapons: [Footman’s Mace]
    armour: Studded Leather
    shield: Buckler
    gear: [Torch]
    money: 39

  - name: Finch
    about: A rooftop thief with a dagger in each hand. Best when nobody has seen them coming.
    age: 22
    attributes: {strength: 4, intelligence: 5, dexterity: 9, charisma: 5, composure: 4}
    skills: {Dagger: 4, Stealth: 3, Lockpicking: 2, Climb: 2, Blend In: 1, Haggling: 2}
    traits: [Backstab, Tools of the Trade]
    weapons: [Light Dagger, Light Dagger]
    armour: Brigandine (Gnome Mail)
    money: 36

  - name: Oswin Reed
    about: A marsh warden who shoots before a fight begins, and patches everyone up after it.
    age: 45
    attributes: {strength: 6, intelligence: 6, dexterity: 7, charisma: 3, composure: 6}
    skills: {Bow: 4, Dagger: 2, Herbalism: 2, Trapping: 1, Stealth: 2, "Lore: Biological": 1}
    traits: [Deadly Aim, Infravision]
    weapons: [Long Bow, Combat Dagger]
    ammunition: {Regular Arrow: 20, Hammerhead Arrow: 3}
    armour: Leather Armour
    money: 10

  - name: Ysolde Marrow
    about: A weaver who left the university under a cloud. She knows everyone’s business, and can put a guard to sleep.
    age: 31
    attributes: {strength: 4, intelligence: 7, dexterity: 5, charisma: 6, composure: 5}
    skills: {Polearm: 1, "Lore: Mysticism": 2, Reading/Writing: 2, Etiquette: 2}
    traits: [Magically Gifted, Well Informed]
    magic: {aggressive: 3, mana: 2}
    spells: [Hearth Spark, Small Hours, Near Miss, Borrowed Noon]
    weapons: [Quarterstaff]
    armour: Leather Armour
    gear: [Lantern]
    money: 130
