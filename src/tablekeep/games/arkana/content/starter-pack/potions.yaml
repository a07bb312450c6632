game: arkana
name: Potions and scrolls
gear:
  - {name: Healing potion, weight: 0.5, cost: 25, effect: {healing: 2d10},
     about: "Tastes of nettles and pennies. The wound closes, and the ache stays."}
  - {name: Herb poultice, weight: 0.5, cost: 8, effect: {healing: 1d6},
     about: "Comfrey, cobweb and bread. Not to be confused with lunch."}
  - {name: Antidote, weight: 0.2, cost: 15, effect: {cures: [Poisoned, Slowed, Paralysed, Weakened]},
     about: Charcoal and goat’s bile. You will know that it is working.}
  - {name: Cordial of courage, weight: 0.5, cost: 20,
     effect: {cures: Afraid, condition: Heartened, turns: 5}, about: Mostly plum brandy.}
  - {name: Owl drops, weight: 0.1, cost: 30, effect: {condition: Keen-eyed, turns: 10},
     about: "One in each eye, and keep away from mirrors."}
  - {name: Greater healing potion, weight: 0.5, cost: 120, treasure: true, effect: {healing: 4d10+5},
     about: "Warm as blood, and it beats faintly in the bottle."}
  - {name: Ox-blood draught, weight: 0.5, cost: 80, treasure: true,
     effect: {condition: Strengthened, turns: 8}, about: Loosen your collar first.}
  - {name: Quicksilver tonic, weight: 0.5, cost: 150, treasure: true,
     effect: {condition: Hasted, turns: 4}, about: It is down your throat before you have decided.}
  - {name: Thistledown philtre, weight: 0.1, cost: 150, treasure: true,
     effect: {condition: Flying, turns: 10}, about: "Kept upside down, on the ceiling."}
  - {name: Salamander oil, weight: 0.5, cost: 90, treasure: true,
     effect: {condition: Fireproof, turns: 10}, about: Rub it in well. People forget the ears.}
  - {name: Bottled thunder, weight: 1, cost: 200, treasure: true, range: 40, radius: 10, count: 3,
     effect: {damage: 3d10, kind: lightning, ignores-armour: true, save: AGL, save-halves: true},
     about: The cork is wired down. It grumbles before rain.}
  - {name: Scroll of unbinding, weight: 0.1, cost: 100, treasure: true, range: 60,
     effect: {special: dispel}, about: "One word, which takes its ink with it when it is spoken."}
  - {name: Scroll of elsewhere, weight: 0.1, cost: 180, treasure: true, range: 60, self-only: true,
     effect: {special: teleport, condition: Displaced, turns: 1},
     about: Nobody has ever been present for the last line.}
