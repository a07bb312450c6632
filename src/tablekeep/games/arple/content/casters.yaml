game: arple
name: Casters and magical beings
creatures:
  - name: Expelled student
    rank: 3
    about: He has read the first chapter of a great many books.
    icon: caster
    sites: [towns, ruins]
    money: 6
    npc: {health: 12, attack: 2, defence: 3, damage: 1d6, intelligence: 7, composure: 3, traits: [Magically Gifted]}
    magic: {aggressive: 2, mana: 1}
    spells: [Hearth Spark]
    tactics: {style: skirmish, nerve: timid}
  - name: Hedge witch
    rank: 6
    about: She never does anything to anybody. Things just keep happening to them.
    icon: caster
    sites: [wilds, towns]
    money: 14
    npc: {health: 15, attack: 3, defence: 4, damage: 1d6+1, intelligence: 8, composure: 7, traits: [Magically Gifted]}
    magic: {passive: 4, mana: 1}
    spells: [Loose Flagstone, Heavy Eyelids, Only a Scratch]
    tactics: {style: skirmish, nerve: steady}
  - name: Marsh light
    rank: 6
    about: It is always a little further on, and always so glad that you are following.
    icon: spirit
    sites: [wilds, crypts]
    npc: {health: 9, attack: 3, defence: 5, damage: 1d4, ignores-armour: yes, dexterity: 9, size: small, traits: [Magically Gifted, Infravision]}
    magic: {aggressive: 3}
    spells:
      - {name: Corpse Candle, house: Minor Aggressive, effect: damage, kind: cold, about: "The little flame touches you, and takes its warmth from somewhere."}
      - {name: This Way, house: Minor Aggressive, effect: lasting, condition: Dazzled, about: It is hard to look at anything else.}
    tactics: {style: skirmish, doors: cannot, nerve: timid}
  - name: Chimney imp
    rank: 5
    about: It has lived in the flue for ninety years, and has heard everything that you said about it.
    icon: goblin
    sites: [towns, ruins, caves]
    npc: {health: 11, attack: 3, defence: 4, damage: 1d6, armour: 1, dexterity: 8, size: small, traits: [Magically Gifted, Infravision, "Superhuman Resistance": {detail: Fire, cost: 5}]}
    magic: {aggressive: 3, mana: 1}
    spells: [Hearth Spark]
    tactics: {style: skirmish, target: weakest, nerve: timid}
  - name: Goblin bonesetter
    rank: 5
    about: She puts the others back together, from whatever is nearest.
    icon: goblin
    sites: [caves, ruins]
    money: 5
    npc: {health: 13, attack: 3, defence: 3, damage: 1d6+1, intelligence: 6, size: small, traits: [Magically Gifted, Infravision]}
    magic: {creative: 3, mana: 2}
    spells: [Darning, Oakskin]
    tactics: {style: hold, nerve: timid}
  - name: Company weaver
    rank: 9
    about: He draws a sergeant’s pay, and enters each lightning bolt in a small book for expenses.
    icon: caster
    sites: [towns, wilds, ruins]
    level: 2
    money: 60
    npc: {health: 16, attack: 2, defence: 4, damage: 1d6, armour: 2, intelligence: 7, composure: 7, traits: [Magically Gifted]}
    magic: {aggressive: 4, mana: 3}
    spells: [Bolt from the Blue, Hearth Spark, Near Miss]
    tactics: {style: skirmish, target: weakest, nerve: steady}
  - name: Faerie knight
    rank: 9
    about: He asks for your name before he fights, and means to keep it.
    icon: blade
    sites: [wilds, ruins]
    npc: {health: 19, attack: 4, defence: 4, damage: 1d8, armour: 2, dexterity: 9, charisma: 9, traits: [Magically Gifted, Faerie Blood]}
    magic: {aggressive: 3, mana: 1}
    spells:
      - {name: Glamour, house: Minor Aggressive, effect: lasting, condition: Dazzled, about: "He is so beautiful that it seems a shame to hit him."}
      - Small Hours
    tactics: {style: charge, nerve: fearless}
  - name: Loose end
    rank: 8
    about: It is what was left of a weaver when the thread broke, and it is still trying to finish the spell.
    icon: spirit
    sites: [ruins, crypts, caves]
    level: 2
    npc: {health: 22, attack: 3, defence: 2, damage: 1d6, ignores-armour: yes, no-vitals: yes, no-knock-out: yes, composure: 10, traits: [Magically Gifted, Infravision, "Superhuman Resistance": {detail: Magic, cost: 3}]}
    magic: {creative: 4}
    spells:
      - {name: Fray, house: Minor Creative, severity: 2, effect: damage, about: "It finds where you were finished off, and pulls."}
    tactics: {doors: cannot, nerve: fearless}
  - name: Winter hag
    rank: 11
    about: She has been keeping one particular January in a jar, and the lid is coming loose.
    icon: caster
    sites: [wilds, caves]
    level: 2
    money: 120
    npc: {health: 34, attack: 4, defence: 3, damage: 1d8, armour: 2, strength: 8, intelligence: 8, composure: 9, traits: [Magically Gifted, Infravision, "Superhuman Resistance": {detail: Cold, cost: 5}]}
    magic: {aggressive: 4, major-aggressive: 3, mana: 3}
    spells: [Dead of Winter, Small Hours]
    tactics: {style: skirmish, target: weakest, nerve: fearless}
  - name: Chancellor emeritus
    rank: 13
    about: He died in office two centuries ago, and has had the minutes amended.
    icon: undead
    sites: [crypts, ruins]
    level: 3
    money: 400
    npc: {health: 48, attack: 3, defence: 4, damage: 1d8, armour: 3, no-vitals: yes, intelligence: 10, composure: 10, traits: [Magically Gifted, Infravision, "Superhuman Resistance": {detail: Magic, cost: 2}]}
    magic: {aggressive: 5, major-aggressive: 3, major-creative: 3, mana: 6}
    spells: [Fallen Star, Midsummer All at Once, Bolt from the Blue, The Blow Went Wide]
    tactics: {style: hold, nerve: fearless}
