game: arple
name: Bestiary
creatures:
  - name: Sewer rat
    rank: 1
    about: As long as your arm, and no trouble at all until there are twelve.
    icon: beast
    sites: [towns, crypts, ruins]
    npc: {health: 4, attack: 2, defence: 1, damage: 1d3, dexterity: 6, intelligence: 1, size: small}
    tactics: {doors: cannot, nerve: timid}
  - name: Gallows crow
    rank: 1
    about: It goes for the eyes, and is not used to them looking back.
    icon: winged
    sites: [wilds, ruins]
    npc: {health: 3, attack: 2, defence: 2, damage: 1d2, ignores-armour: yes, dexterity: 8, intelligence: 2, size: small}
    tactics: {target: weakest, doors: cannot, nerve: timid}
  - name: Goblin slinger
    rank: 6
    about: He has a name for every stone in the bag, and wants them back afterwards.
    icon: goblin
    sites: [caves, ruins]
    money: 3
    gear: [Rations]
    npc: {health: 7, attack: 1, defence: 2, damage: 1d4, missile: 1, missile-damage: 1d4, range: 10, dexterity: 6, composure: 3, size: small, traits: [Infravision]}
    tactics: {style: skirmish, nerve: timid}
  - name: Footpad
    rank: 3
    about: Face to face he apologises. Behind you in an alley, he does not.
    icon: blade
    sites: [towns]
    money: 8
    gear: [Candle]
    npc: {health: 11, attack: 2, defence: 2, damage: 1d6, armour: 1, dexterity: 6, composure: 4, size: medium}
    tactics: {target: weakest, nerve: timid}
  - name: Wolf
    rank: 4
    about: It has already chosen which of you is limping.
    icon: beast
    sites: [wilds]
    npc: {health: 11, attack: 3, defence: 2, damage: 1d6, dexterity: 8, intelligence: 2, size: medium, traits: [Lightning Fast]}
    tactics: {target: weakest, doors: cannot}
  - name: Giant eel
    rank: 5
    about: Two yards of muscle that wriggles in under the mail.
    icon: serpent
    sites: [caves, ruins]
    npc: {health: 10, attack: 3, defence: 2, damage: 1d4, ignores-armour: yes, dexterity: 7, intelligence: 1, size: medium}
    tactics: {doors: cannot}
  - name: Hired blade
    rank: 6
    about: Paid by the day, and doing the sums as the fight goes on.
    icon: blade
    sites: [towns, wilds]
    money: 15
    gear: [Rations]
    npc: {health: 14, attack: 3, defence: 3, damage: 1d6+1, armour: 1, size: medium}
    tactics: {nerve: timid}
  - name: Poacher
    rank: 8
    about: He would much prefer to discuss this with a hedge between you.
    icon: archer
    sites: [wilds]
    money: 6
    gear: [Rope]
    npc: {health: 11, attack: 2, defence: 2, damage: 1d6, missile: 2, missile-damage: 1d6, range: 20, dexterity: 6, size: medium}
    tactics: {style: skirmish}
  - name: Drowned one
    rank: 4
    about: Slow, sodden, and still trying to get home before the tide.
    icon: undead
    sites: [crypts, caves]
    npc: {health: 14, attack: 3, defence: 2, damage: 1d6, strength: 6, dexterity: 2, composure: 10, size: medium, traits: [Die Hard]}
    tactics: {nerve: fearless}
  - name: Town guard
    rank: 6
    about: He holds the door and shouts for more, with three years to go until his pension.
    icon: soldier
    sites: [towns]
    money: 10
    gear: [Manacles]
    npc: {health: 15, attack: 2, defence: 4, damage: 1d8, armour: 3, dexterity: 4, size: medium}
    tactics: {nerve: steady}
  - name: Wild boar
    rank: 7
    about: It is angry now, and will be for some time after it is dead.
    icon: beast
    sites: [wilds]
    npc: {health: 17, attack: 3, defence: 2, damage: 1d8, armour: 1, strength: 7, intelligence: 2, size: medium, traits: [Frenzy, Die Hard]}
    tactics: {doors: cannot, nerve: fearless}
  - name: Press-gang bosun
    rank: 8
    about: He has a belaying pin, a quota, and a high opinion of sea air.
    icon: blade
    sites: [towns]
    money: 25
    gear: [Manacles]
    npc: {health: 19, attack: 3, defence: 3, damage: 1d6, armour: 1, strength: 7, size: medium, traits: [Dirty Fighting]}
    tactics: {target: weakest}
  - name: Marksman
    rank: 10
    about: The first you know of her is the first arrow.
    icon: archer
    sites: [wilds, towns]
    money: 30
    npc: {health: 15, attack: 2, defence: 2, damage: 1d6, armour: 2, missile: 2, missile-damage: 1d6, range: 30, dexterity: 8, size: medium, traits: [Deadly Aim]}
    tactics: {style: skirmish, target: weakest}
  - name: Duellist
    rank: 9
    about: She finds the gap in your guard, and then tells you where it was.
    icon: blade
    sites: [towns]
    money: 45
    gear: [Court Clothes]
    npc: {health: 17, attack: 4, defence: 4, damage: 1d8, armour: 1, intelligence: 8, dexterity: 8, size: medium, traits: [Pick Weakness]}
    tactics: {nerve: fearless}
  - name: Barrow wight
    rank: 9
    about: Its cold goes through steel as through linen, and it has counted every coin.
    icon: undead
    sites: [crypts]
    money: 60
    npc: {health: 20, attack: 4, defence: 3, damage: 1d6, ignores-armour: yes, armour: 2, composure: 10, size: medium, traits: [Infravision, "Superhuman Resistance": {detail: Magic, cost: 2}]}
    tactics: {nerve: fearless}
  - name: Black knight
    rank: 12
    about: He laughs at daggers, and it echoes. Bring a mace, and a friend.
    icon: soldier
    sites: [wilds, ruins]
    money: 90
    npc: {health: 27, attack: 5, defence: 5, damage: 1d10, armour: 7, strength: 8, dexterity: 4, composure: 8, size: medium}
    tactics: {nerve: fearless}
  - name: Ogre
    rank: 11
    token-size: 2
    about: It carries a gatepost, and some of the gate. Easy to hit, which hardly helps.
    icon: giant
    sites: [wilds, caves]
    money: 20
    gear: [Christening Spoon]
    npc: {health: 48, attack: 5, defence: 2, damage: 2d6, armour: 2, strength: 10, intelligence: 2, dexterity: 3, size: large}
    tactics: {doors: opens}
  - name: Bog troll
    rank: 12
    token-size: 2
    about: It does not notice when it has been killed, and resents being told.
    icon: giant
    sites: [wilds, caves]
    npc: {health: 60, attack: 5, defence: 3, damage: 2d6, armour: 3, strength: 10, intelligence: 2, dexterity: 4, size: large, traits: [Frenzy, Die Hard]}
    tactics: {doors: opens, nerve: fearless}
  - name: Manticore
    rank: 13
    token-size: 2
    about: It opens with a volley of spines, and makes conversation all the while.
    icon: winged
    sites: [wilds, ruins]
    npc: {health: 60, attack: 6, defence: 4, damage: 2d6, armour: 2, missile: 3, missile-damage: 1d10, range: 12, strength: 9, intelligence: 6, dexterity: 7, size: large, traits: [Deadly Aim]}
    tactics: {style: charge}
  - name: Old dragon
    rank: 16
    token-size: 3
    about: It remembers your village when that was a forest. Bargain, or run.
    icon: winged
    sites: [caves, ruins]
    npc: {health: 120, attack: 8, defence: 5, damage: 3d6, ignores-armour: yes, armour: 6, strength: 10, intelligence: 9, composure: 10, size: large, traits: [Infravision, "Superhuman Resistance": {detail: Fire, cost: 5}]}
    tactics: {nerve: fearless}
  - name: Tomb beetle
    rank: 1
    about: It has been polishing the same skull for years, and you are a fresh start.
    icon: spider
    sites: [crypts, ruins]
    npc: {health: 4, attack: 1, defence: 2, damage: 1d4, armour: 2, intelligence: 1, size: small}
    tactics: {doors: cannot, nerve: fearless}
  - name: Cave bat
    rank: 1
    about: The size of a wet cloak, and it arrives in much the same way.
    icon: winged
    sites: [caves]
    npc: {health: 5, attack: 3, defence: 2, damage: 1d3, dexterity: 9, intelligence: 1, size: small, traits: [Infravision, Lightning Fast]}
    tactics: {target: weakest, doors: cannot, nerve: timid}
  - name: Tavern brawler
    rank: 2
    about: He is almost sure that you said something about his mother.
    icon: person
    sites: [towns]
    money: 2
    npc: {health: 15, attack: 2, defence: 1, damage: 1d4, strength: 6, dexterity: 3, composure: 4, size: medium, traits: [Frenzy]}
    tactics: {style: charge, nerve: steady}
  - name: Marsh adder
    rank: 1
    about: It was here first, and it looked exactly like a stick.
    icon: serpent
    sites: [wilds, ruins]
    npc: {health: 4, attack: 3, defence: 2, damage: 1d4, venom: Adder’s Kiss, dexterity: 8, intelligence: 1, size: small}
    tactics: {style: hold, doors: cannot, nerve: timid}
  - name: Rattlebones
    rank: 3
    about: Put together in the dark from several people, who still disagree.
    icon: undead
    sites: [crypts, ruins]
    npc: {health: 9, attack: 3, defence: 2, damage: 1d6, no-vitals: yes, no-knock-out: yes, intelligence: 3, composure: 10, size: medium, traits: [Infravision, "Superhuman Resistance": {detail: Missiles, cost: 2}, "Superhuman Resistance": {detail: Poison, cost: 5}]}
    tactics: {nerve: fearless}
  - name: Grave robber
    rank: 3
    about: He prefers “antiquarian”, and has a spade to settle the point.
    icon: person
    sites: [crypts, towns]
    money: 12
    gear: [Spade, Torch]
    npc: {health: 13, attack: 2, defence: 3, damage: 1d6, armour: 1, composure: 7, size: medium}
    tactics: {target: weakest, nerve: steady}
  - name: Goblin cook
    rank: 6
    about: She looks you over, and you can see her thinking about onions.
    icon: goblin
    sites: [caves, ruins]
    money: 5
    gear: {Rations: 3}
    npc: {health: 12, attack: 3, defence: 2, damage: 1d6+1, armour: 1, dexterity: 6, size: small, traits: [Infravision]}
    tactics: {target: weakest, nerve: steady}
  - name: Candle ghost
    rank: 5
    about: A child’s shape round a small flame. It only wants to hold your hand, which burns.
    icon: spirit
    sites: [crypts, ruins, towns]
    npc: {health: 8, attack: 3, defence: 4, damage: 1d4, ignores-armour: yes, no-vitals: yes, no-knock-out: yes, dexterity: 7, size: small, traits: [Lightning Fast, Infravision]}
    tactics: {target: weakest, nerve: fearless}
  - name: Cellar jelly
    rank: 7
    about: Somebody’s keys hang in the middle of it, turning slowly.
    icon: ooze
    sites: [caves, crypts, towns]
    money: 14
    npc: {health: 26, attack: 2, defence: 1, damage: 1d6, ignores-armour: yes, no-vitals: yes, no-knock-out: yes, intelligence: 1, dexterity: 1, size: medium, traits: [Infravision]}
    tactics: {doors: cannot, nerve: fearless}
  - name: Bailiff’s mastiff
    rank: 5
    about: It cannot read the warrant, but it has the gist.
    icon: beast
    sites: [towns]
    npc: {health: 14, attack: 4, defence: 1, damage: 1d6, strength: 6, intelligence: 2, dexterity: 6, size: medium}
    tactics: {doors: cannot, nerve: steady}
  - name: Loom spider
    rank: 7
    about: It weaves portraits of its guests. Yours is nearly finished.
    icon: spider
    sites: [caves, ruins, wilds]
    gear: [Spider Venom]
    npc: {health: 16, attack: 4, defence: 2, damage: 1d6, armour: 1, venom: Spider Venom, dexterity: 8, intelligence: 4, size: medium, traits: [Infravision]}
    tactics: {target: weakest, doors: cannot, nerve: steady}
  - name: Hangman’s ivy
    rank: 8
    about: Lovely on an old wall. The boots up there are just part of the effect.
    icon: plant
    sites: [ruins, wilds]
    money: 22
    npc: {health: 24, attack: 4, defence: 2, damage: 1d6, armour: 2, no-vitals: yes, no-knock-out: yes, strength: 8, intelligence: 1, dexterity: 2, size: large}
    tactics: {style: hold, doors: cannot, nerve: fearless}
  - name: Ghoul
    rank: 9
    about: It was a gourmet in life, and still likes things well hung.
    icon: undead
    sites: [crypts, towns]
    gear: [Christening Spoon]
    npc: {health: 17, attack: 4, defence: 3, damage: 1d6+1, armour: 1, venom: Poison, dexterity: 7, size: medium, traits: [Infravision]}
    tactics: {target: weakest, nerve: steady}
  - name: Blind cave crab
    rank: 9
    about: It wears a miner’s helmet on each knee, and is looking for two more.
    icon: fish
    sites: [caves]
    token-size: 2
    npc: {health: 18, attack: 3, defence: 3, damage: 1d10, armour: 5, no-knock-out: yes, strength: 8, intelligence: 1, dexterity: 3, size: large, traits: [Infravision]}
    tactics: {doors: cannot, nerve: steady}
  - name: Guild assassin
    rank: 9
    about: Punctual, softly spoken, and carrying a receipt for you to sign.
    icon: blade
    sites: [towns]
    money: 70
    gear: [Poison]
    npc: {health: 15, attack: 4, defence: 4, damage: 1d6, armour: 1, venom: Poison, missile: 2, missile-damage: 1d4, range: 6, silent: yes, dexterity: 9, composure: 7, size: medium, traits: [Backstab, Infravision]}
    tactics: {style: charge, target: weakest, nerve: timid}
  - name: Brown bear
    rank: 10
    about: It stands up to get a better look at you, and keeps on standing up.
    icon: beast
    sites: [wilds, caves]
    token-size: 2
    npc: {health: 34, attack: 4, defence: 2, damage: 1d10, armour: 1, strength: 10, intelligence: 2, size: large}
    tactics: {doors: cannot, nerve: steady}
  - name: Clockwork doorman
    rank: 10
    about: It asks for your invitation to a ball that ended two hundred years ago.
    icon: construct
    sites: [ruins, towns]
    gear: [Clockwork Linnet]
    npc: {health: 24, attack: 4, defence: 4, damage: 1d8, armour: 5, no-vitals: yes, no-knock-out: yes, strength: 9, dexterity: 3, composure: 10, size: medium, traits: ["Superhuman Resistance": {detail: Poison, cost: 5}]}
    tactics: {style: hold, nerve: fearless}
  - name: Gutter gargoyle
    rank: 9
    about: Four centuries with a drain through its mouth have given it a great deal to say.
    icon: winged
    sites: [ruins, towns]
    npc: {health: 22, attack: 4, defence: 3, damage: 1d8, armour: 4, no-vitals: yes, strength: 8, dexterity: 6, size: medium, traits: [Infravision, Lightning Fast]}
    tactics: {target: weakest, nerve: steady}
  - name: Mourning bride
    rank: 11
    about: She lifts her veil to each of you in turn, in case you are him.
    icon: spirit
    sites: [crypts, ruins]
    gear: [String of River Pearls]
    npc: {health: 30, attack: 5, defence: 5, damage: 1d8, ignores-armour: yes, no-vitals: yes, no-knock-out: yes, dexterity: 7, composure: 10, size: medium, traits: [Infravision, Lightning Fast, "Superhuman Resistance": {detail: Missiles, cost: 3}]}
    tactics: {nerve: fearless}
  - name: Walking oak
    rank: 14
    about: It has been meaning to speak to somebody about the axes since your grandfather’s day.
    icon: plant
    sites: [wilds]
    token-size: 3
    npc: {health: 70, attack: 5, defence: 3, damage: 2d8, armour: 5, no-vitals: yes, no-knock-out: yes, strength: 10, dexterity: 1, size: large}
    tactics: {doors: cannot, nerve: fearless}
  - name: Salt king
    rank: 15
    about: Pickled on his throne, he wakes to ask who gave you leave to stand.
    icon: undead
    sites: [crypts]
    money: 400
    gear: [Pretender’s Crown]
    npc: {health: 65, attack: 7, defence: 5, damage: 2d6, ignores-armour: yes, armour: 4, no-vitals: yes, no-knock-out: yes, strength: 9, intelligence: 7, composure: 10, size: medium, traits: [Infravision, Die Hard, "Superhuman Resistance": {detail: Magic, cost: 3}]}
    tactics: {nerve: fearless}
  - name: Deep worm
    rank: 14
    about: The miners thought that they had struck a tunnel, and walked some way in.
    icon: serpent
    sites: [caves]
    token-size: 3
    gear: [Uncut Ruby]
    npc: {health: 100, attack: 7, defence: 2, damage: 3d6, armour: 4, no-knock-out: yes, strength: 10, intelligence: 1, dexterity: 3, size: large, traits: [Infravision]}
    tactics: {doors: cannot, nerve: fearless}
