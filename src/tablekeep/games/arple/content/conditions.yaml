game: arple
name: Conditions
conditions:
  - {name: Asleep, helpless: yes, about: They lose their turns and cannot defend.}
  - {name: Paralysed, helpless: yes, about: "They see and hear everything, and can do nothing about it."}
  - {name: Panicked, modifiers: {dice: -1}, about: One die fewer on everything.}
  - {name: Poisoned, damage-per-turn: 1d4, kind: poison, about: 1d4 damage as each of their turns begins.}
  - {name: Blinded, modifiers: {dice: -1, missile: -2}, about: "One die fewer on everything, and −3 in all to shoot."}
  - {name: Dazzled, modifiers: {attack: -1, missile: -1}, about: "One attack die fewer, and −1 to shoot."}
  - {name: Entangled, modifiers: {defence: -1, dodge: -1}, about: "One defence die fewer, and −1 against missiles."}
  - {name: Weakened, modifiers: {damage: -1, strength: -1}, about: −1 to melee damage and to Strength.}
  - {name: Inspired, modifiers: {dice: 1}, about: One die more on everything.}
  - {name: Flying, modifiers: {defence: 1, dodge: 1}, about: "One defence die more, and +1 against missiles. The GM says where they can go."}
  - {name: Invisible, modifiers: {defence: 1, dodge: 1, skills: {Stealth: 2}}, about: "One defence die more, +1 against missiles, and two dice more in Stealth."}
