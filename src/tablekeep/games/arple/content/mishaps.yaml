game: arple
name: Mishaps
tables:
  - name: Passive mishaps
    entries:
      - "Contrary luck: The opposite of what was wished for becomes a little more likely, and stays so until this time tomorrow."
      - "Loose ends: Every knot, buckle and stopper within thirty paces works itself loose over the next hour."
      - "A year in ten breaths: A season passes for the plants nearby in the space of ten breaths. They flower, fruit and rot."
      - "On edge: For a day, every coin that the weaver tosses lands on its edge, and people notice."
      - "Late delivery: The spell takes hold a week late, and until then it snags every other that the weaver tries."
      - "Wear and tear: Whatever was nearly worn out gives way now, all at once, from bootlaces to roof beams."
      - "Overlooked: The weaver becomes easy to overlook. Until dawn, even friends forget that they are there."
      - "Cloudburst: Rain that was only possible arrives with a season’s worth of force, indoors if need be."
      - "All the luck: Every scrap of fortune in the place drains into whoever the spell was meant for."
      - "Souring: Milk sours, iron blooms with rust and dogs howl, in a ring that spreads at a walking pace."
  - name: Aggressive mishaps
    entries:
      - "Backfire: The spell goes off in the weaver’s hands, and throws everyone near them to the ground."
      - "Sideways: Down becomes sideways for three heartbeats. Everything loose ends up against one wall."
      - "Candle fingers: Every flame in sight leaps to the weaver’s fingertips and will not be shaken off."
      - "Wrong address: The effect lands, twice as strong, on the last person whom the weaver would have chosen."
      - "Thunderclap: All sound is swallowed for a minute, and then comes back in a single clap."
      - "Might-have-beens: A dozen might-have-beens of the weaver flicker into view, each of them shouting a warning."
      - "Soft ground: The ground forgets to be solid. Everyone sinks to the knee before it remembers."
      - "Glass hail: Hail made of glass falls from a clear sky, and is gone like frost by noon."
      - "Changing places: Two people nearby trade places, leaving their clothes and weapons where they were."
      - "Violet beacon: A pillar of violet light stands on the weaver, and follows them about. Every weaver for leagues knows what it means."
  - name: Creative mishaps
    entries:
      - "Once more: The last minute happens again. Only the weaver remembers, and one detail has changed for the worse."
      - "The new door: A door stands where there never was one. Something on the other side tries the handle."
      - "Another name: One of the company has always had a different name, and everyone but they knows it."
      - "It lives: The thing is made, but alive, frightened and very fast."
      - "Lost shadow: The weaver’s shadow comes unstitched and leaves on business of its own."
      - "Unfinished business: An old enemy turns out never to have been beaten, and remembers it differently."
      - "A century out: A patch of the world the size of a barn is swapped with the same spot a century ago."
      - "A clean gap: Something that the weaver treasures was never made. There is a clean gap where it used to be."
      - "An old friend: A stranger is now the weaver’s oldest friend, with letters to prove it and a debt to collect."
      - "Unravelling: A loose end of the thread hangs glowing in the air. Whatever pulls on it begins to unravel."
mishaps:
  - {name: Contrary luck, victims: caster, effect: {modifiers: {dice: -1}, days: 1}}
  - {name: Loose ends, victims: nearby, effect: {modifiers: {armour: -2, defence: -1}, rounds: 2d6}}
  - {name: A year in ten breaths, victims: nearby, effect: {condition: Entangled, rounds: 1d4+1}}
  - {name: On edge, victims: caster, effect: {modifiers: {skills: {Blend In: -2, Stealth: -1, Haggling: -1}}, days: 1}}
  - {name: Late delivery, victims: caster, effect: {modifiers: {casting: -1}, days: 7}}
  - {name: Wear and tear, victims: nearby, effect: {damage: 1d6, armour-applies: yes}}
  - {name: Overlooked, victims: caster, effect: {modifiers: {charisma: -3, skills: {Stealth: 2}}, days: 1}}
  - {name: Cloudburst, victims: nearby, effect: {modifiers: {missile: -2, tests: -1}, rounds: 2d4}}
  - {name: All the luck, victims: target, effect: {condition: Inspired, days: 1}}
  - {name: Souring, victims: nearby, effect: {condition: Weakened, days: 1}}
  - {name: Backfire, victims: nearby, effect: {damage: 1d4, condition: Knocked down}}
  - {name: Sideways, victims: nearby, effect: {save: dexterity, damage: 1d6, kind: impact, condition: Knocked down}}
  - {name: Candle fingers, victims: caster, effect: {damage-per-turn: 1d4, kind: fire, rounds: 3}}
  - {name: Wrong address, victims: bystander, effect: {damage: 2d6}}
  - {name: Thunderclap, victims: nearby, effect: {condition: Stunned, rounds: 1}}
  - {name: Might-have-beens, victims: caster, effect: {condition: Panicked, rounds: 1d4+1}}
  - {name: Soft ground, victims: nearby, effect: {condition: Entangled, rounds: 1d6}}
  - {name: Glass hail, victims: nearby, effect: {damage: 1d8, armour-applies: yes}}
  - {name: Changing places, victims: bystander, effect: {modifiers: {armour: -3, attack: -1}, rounds: 1d4}}
  - {name: Violet beacon, victims: caster, effect: {modifiers: {light: 12, dodge: -2, skills: {Stealth: -3}}, rounds: 20}}
  - {name: Once more, victims: caster, effect: {condition: Stunned, rounds: 2}}
  - {name: The new door, victims: nearby, effect: {save: composure, condition: Panicked, rounds: 1d4}}
  - {name: Another name, victims: bystander, effect: {modifiers: {composure: -2}, days: 7}}
  - {name: It lives, victims: caster, effect: {damage: 1d6, condition: Knocked down}}
  - {name: Lost shadow, victims: caster, effect: {modifiers: {charisma: -2, casting: -1}, days: 3}}
  - {name: Unfinished business, victims: caster, effect: {damage: 2d4}}
  - {name: A century out, victims: nearby, effect: {save: composure, condition: Stunned, rounds: 1}}
  - {name: A clean gap, victims: caster, effect: {modifiers: {composure: -3}, days: 7}}
  - {name: An old friend, victims: caster, effect: {modifiers: {skills: {Haggling: -2, Etiquette: -1}}, days: 7}}
  - {name: Unravelling, victims: caster, effect: {damage-per-turn: 1d6, kind: magic, rounds: 2}}
