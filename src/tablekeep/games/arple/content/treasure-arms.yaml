game: arple
name: Enchanted arms
weapons:
  - {name: Second Opinion, skill: Sword, level: 2, attack: 3, defence: 3, damage: 1d8, magic: 1, modifiers: {defence: 1}, cost: 900, treasure: yes, about: "A long sword that parries the blow you had decided to ignore."}
  - {name: Tax Collector, skill: Dagger, level: 1, attack: 2, defence: 2, damage: 1d6, magic: 1, dagger: yes, ignores-armour: yes, cost: 800, treasure: yes, about: "A dagger that gets in everywhere, and always takes something."}
  - {name: Winter Fuel, skill: Axe, level: 2, attack: 4, defence: 2, damage: 1d8, magic: 2, modifiers: {charisma: -1}, cost: 1100, treasure: yes, about: "A battle axe. Its bearer starts to look at people as so much timber."}
  - {name: Vesper, skill: Mace/Club, level: 1, attack: 3, defence: 2, damage: 1d6, magic: 1, ignores-armour: yes, modifiers: {composure: 1}, cost: 750, treasure: yes, about: "A mace made of a bell’s clapper. Each blow rings the hour."}
  - {name: Ferryman’s Pole, skill: Polearm, level: 1, attack: 2, defence: 5, damage: 1d6, magic: 1, two-handed: yes, blunt: yes, cost: 600, treasure: yes, about: "A staff whose lower half is always wet, from no river that you know."}
  - {name: Gallows Yew, skill: Bow, level: 2, shoots: arrow, bonus: 2, range: 30, magic: 1, two-handed: yes, deadly-aim: yes, cost: 850, treasure: yes, about: "A long bow that creaks when there is no wind."}
armour:
  - {name: Selkie Coat, rating: 2, magic: 1, modifiers: {skills: {Seamanship: 2}}, cost: 650, treasure: yes, about: "Sealskin, and somebody is still looking for it."}
  - {name: Mail of Small Mercies, rating: 4, magic: 1, cost: 1000, treasure: yes, about: "Each link was a coin that was given to a beggar."}
shields:
  - {name: Last Door of Harrowgate, armour: 2, dice: 1, magic: 1, movement: -1, cost: 700, treasure: yes, about: "The town fell, but this did not. It still has its knocker."}
ammunition:
  - {name: Homesick Arrow, kind: arrow, damage: 1d6, magic: 2, cost: 60, treasure: yes, about: "Cut from a tree that grew out of a heart, and it wants to go back."}
