game: arkana
name: Races, skills and conditions
races:
  - name: Human
    about: The measure of all the others.
    day-vision: 120
    night-vision: 30
  - name: Gifted human
    about: Born with a bent for magic, and the frailer for it.
    modifiers: {INT: 15, WIL: 15, STR: -10, HEA: -10}
    day-vision: 120
    night-vision: 30
skills:
  - {name: Riding, about: Staying on a horse when it matters.}
  - {name: Climbing, about: "Walls, cliffs and trees."}
  - {name: Stealth, about: Moving unheard and keeping out of sight.}
  - {name: Tracking, about: Following a trail and reading what made it.}
  - {name: Swimming, about: Deep or fast water.}
  - {name: First Aid, about: Judging a wound and dressing it. Heals 1d10 IP.}
  - {name: Herb Lore, about: "What cures, what kills and what is good in soup."}
  - {name: Old Lore, about: "Legends, ruins and dead languages."}
  - {name: Persuasion, about: Bringing someone round.}
  - {name: Haggling, about: "Knowing a price, and getting a better one."}
  - {name: Picking Locks, about: "Locks, latches and small traps."}
  - {name: Survival, about: "Finding food, shelter and the way."}
conditions:
  - {name: Paralysed, helpless: true, magical: true, about: Loses every turn.}
  - {name: Asleep, helpless: true, ends-on-damage: true, magical: true, about: Loses every turn.}
  - {name: Blinded, modifier: -30, magical: true, about: −30 to every check.}
  - {name: Afraid, modifier: -10, magical: true, about: −10 to every check.}
  - {name: Heartened, modifier: 10, magical: true, about: +10 to every check.}
  - {name: Poisoned, modifier: -15, about: Sick and shaking.}
  - {name: Entangled, speed: -1000, attack: -20, defence: -10, about: Held fast by the legs.}
  - {name: Slowed, actions: -1, speed: -15, magical: true, about: As if wading.}
  - {name: Hasted, actions: 1, speed: 15, magical: true, about: Everyone else seems to dawdle.}
  - {name: Strengthened, attribute: STR, attribute-bonus: 30, damage: 4, magical: true}
  - {name: Nimble, attribute: AGL, attribute-bonus: 30, defence: 10, magical: true}
  - {name: Weakened, attribute: STR, attribute-bonus: -10, damage: -4, magical: true}
  - {name: Stone-skinned, protection: 4, magical: true}
  - {name: Exposed, protection: -4, about: Their armour hangs in flakes.}
  - {name: Mirrored, defence: 25, magical: true, about: An image stands a step to one side.}
  - {name: Displaced, defence: 30, about: No longer where the blow was aimed.}
  - {name: Keen-eyed, attribute: AWA, attribute-bonus: 20, attack: 10, night-vision: 90, magical: true}
  - {name: Keen-eared, hearing: 50, magical: true}
  - {name: Shining, light: 30, magical: true}
  - {name: Fireproof, immune: fire, magical: true}
  - {name: Warded, immune: mind, protection: 2, magical: true}
  - {name: Flying, speed: 30, defence: 20, skill: Climbing, skill-bonus: 100, magical: true,
     about: Passes over enemies.}
  - {name: Enchanted, magical: true, about: A reminder that a spell is at work. It changes no roll.}
  - {name: Fled, about: Has left the fight.}
ideas:
  - name: name
    entries: [Aldith Crane, Bram Tolliver, Cerys Fenn, Doran Ashby, Elspeth Rook, Garrick Moss,
              Hild Stonewater, Ivo Lark, Joan Redfern, Kester Vale, Linnet Harrow, Mabon Reed,
              Nessa Thorn, Orrin Weir, Petra Sallow, Rhun Blackwood, Sabeth Quill, Tam Underhay]
