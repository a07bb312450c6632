game: arple
name: Equipment
weapons:
  - {name: Throwing Dagger, skill: Dagger, level: 1, throwing: 1, attack: 1, defence: 1, damage: 1d6, cost: 10, dagger: yes, deadly-aim: yes}
  - {name: Combat Dagger, skill: Dagger, level: 1, attack: 2, defence: 2, damage: 1d6, cost: 15, dagger: yes}
  - {name: Light Dagger, skill: Dagger, level: 1, attack: 2, paired-attack: 3, defence: 1, damage: 1d6-1, cost: 12, dagger: yes, doubles-unarmoured: yes}
  - {name: Short Sword, skill: Sword, level: 1, attack: 2, defence: 2, damage: 1d6+1, cost: 20}
  - {name: Long Sword, skill: Sword, level: 2, attack: 3, defence: 3, damage: 1d8, cost: 50}
  - {name: Great Sword, skill: Sword, level: 3, attack: 4, defence: 2, damage: 1d10, cost: 80, two-handed: yes}
  - {name: Throwing Axe, skill: Axe, level: 1, throwing: 2, attack: 2, defence: 1, damage: 1d6, cost: 20}
  - {name: Battle Axe, skill: Axe, level: 2, attack: 4, defence: 2, damage: 1d8, cost: 40}
  - {name: Great Axe, skill: Axe, level: 3, attack: 4, defence: 2, damage: 2d6, cost: 90, two-handed: yes}
  - {name: Throwing Club, skill: Mace/Club, level: 1, throwing: 1, attack: 1, defence: 2, damage: 1d6-1, cost: 5, small-club: yes}
  - {name: Club, skill: Mace/Club, level: 1, attack: 2, defence: 2, damage: 1d6, cost: 10, small-club: yes}
  - {name: Footman’s Mace, skill: Mace/Club, level: 1, attack: 3, defence: 2, damage: 1d6, cost: 40, ignores-armour: yes}
  - {name: Horseman’s Mace, skill: Mace/Club, level: 2, attack: 3, mounted-attack: 4, defence: 2, damage: 1d8, cost: 60, ignores-armour: yes}
  - {name: Flail (Morning Star), skill: Mace/Club, level: 3, attack: 4, defence: 1, damage: 1d10, cost: 80, ignores-armour: yes}
  - {name: Quarterstaff, skill: Polearm, level: 1, attack: 2, defence: 4, damage: 1d6, cost: 10, two-handed: yes, blunt: yes}
  - {name: Combat Spear, skill: Polearm, level: 2, attack: 2, defence: 4, damage: 1d8, cost: 40, two-handed: yes}
  - {name: Throwing Spear, skill: Polearm, level: 1, throwing: 2, attack: 2, defence: 3, damage: 1d6, cost: 30}
  - {name: Halberd, skill: Polearm, level: 3, attack: 3, defence: 4, damage: 1d10, cost: 90, two-handed: yes}
  - {name: Long Bow, skill: Bow, level: 2, shoots: arrow, bonus: 2, range: 30, cost: 90, two-handed: yes, deadly-aim: yes}
  - {name: Short Bow, skill: Bow, level: 1, shoots: arrow, range: 20, cost: 50, two-handed: yes, deadly-aim: yes}
  - {name: Crossbow, skill: Crossbow, level: 2, shoots: quarrel, bonus: 2, range: 30, cost: 150, two-handed: yes, ignores-armour: yes}
  - {name: Hand Crossbow, skill: Crossbow, level: 2, shoots: quarrel, range: 10, cost: 130, ignores-armour: yes}

armour:
  - {name: Leather Armour, rating: 1, cost: 50}
  - {name: Studded Leather, rating: 2, cost: 70, spikes: {cost: 20, damage: 1d4}}
  - {name: Scale Mail, rating: 3, movement: -2, cost: 100}
  - {name: Brigandine (Gnome Mail), rating: 3, cost: 140}
  - {name: Chain Mail, rating: 4, movement: -1, cost: 150}
  - {name: Ring Mail, rating: 4, movement: -1, cost: 120, gaps: yes}
  - {name: Banded Mail, rating: 5, movement: -2, cost: 200}
  - {name: Splint Mail, rating: 6, movement: -3, cost: 300}
  - {name: Plate Mail, rating: 7, movement: -4, cost: 400}
  - {name: Plate Armour, rating: 8, movement: -5, cost: 500, attack: -1}

shields:
  - {name: Buckler, armour: 1, dice: 1, cost: 50}
  - {name: Medium Shield, armour: 2, dice: 1, movement: -1, cost: 100}
  - {name: Body Shield, armour: 3, dice: 2, movement: -2, cost: 150}

ammunition:
  - {name: Regular Arrow, kind: arrow, damage: 1d6, cost: 1}
  - {name: Fire Arrow, kind: arrow, damage: 1d6+2, cost: 5, burns: 1d4}
  - {name: Whistler Arrow, kind: arrow, damage: 1d6, cost: 5, shrieks: yes}
  - {name: Barbed Arrow, kind: arrow, damage: 1d6, cost: 5, barbs: 1d4}
  - {name: Hammerhead Arrow, kind: arrow, damage: 1d6, cost: 5, ignores-armour: yes}
  - {name: Sheaf Arrow, kind: arrow, damage: 1d8, cost: 5, to-hit: -1}
  - {name: Regular Quarrel, kind: quarrel, damage: 1d8, cost: 2}
  - {name: Hollow Quarrel, kind: quarrel, damage: 1d8, cost: 5, doubles-armour: yes, holds-poison: yes}
  - {name: Exploding Quarrel, kind: quarrel, damage: 1d10, cost: 5, stuns: 1}
  - {name: Man-Stopper Quarrel, kind: quarrel, damage: 1d8, cost: 5, knocks-down: yes}
  - {name: Silent Quarrel, kind: quarrel, damage: 1d6, cost: 5, silent: yes}
  - {name: Hawkeye Quarrel, kind: quarrel, damage: 1d6, cost: 5, to-hit: 1}
