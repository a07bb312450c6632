game: arkana
name: Spells
spells:
  - {name: Mend Flesh, arkana: Physical, modifier: 20, effect: {healing: 2d10},
     about: "You pinch the wound shut like pastry, and it holds."}
  - {name: Circle of Mending, arkana: Physical, range: 30, count: 4, effect: {healing: 1d10+2},
     about: "A smell of cut grass, and every graze in earshot begins to itch."}
  - {name: Purge, arkana: Physical, modifier: 20,
     effect: {cures: [Poisoned, Paralysed, Blinded, Slowed, Weakened]},
     about: "Whatever does not belong in the body leaves it, as a black sweat."}
  - {name: Ox’s Strength, arkana: Physical, modifier: 20, range: 30,
     effect: {condition: Strengthened, turns: 6}, about: Seams split. Doors become suggestions.}
  - {name: Cat’s Grace, arkana: Physical, modifier: 20, range: 30,
     effect: {condition: Nimble, turns: 6}, about: The ground seems to be wherever the foot wants it.}
  - {name: Skin of Stone, arkana: Physical, modifier: 10, range: 30,
     effect: {condition: Stone-skinned, turns: 5}, about: "Grey creeps up from the fingernails, with lichen."}
  - {name: Crumble Armour, arkana: Physical, modifier: 20, range: 40,
     effect: {save: WIL, condition: Exposed, turns: 10}, about: A century of rust in a breath.}
  - {name: Crumble Lock, arkana: Physical, modifier: 10, range: 10, self-only: true,
     effect: {special: open-door}, about: "You remind the iron that it was once red earth."}
  - {name: Wither, arkana: Physical, modifier: 10, range: 30,
     effect: {damage: 2d6, ignores-armour: true, condition: Weakened, save: WIL, save-halves: true},
     about: "For a moment, the arm that holds the sword is ninety years old."}

  - {name: Hold Fast, arkana: Mental, modifier: 10, range: 60,
     effect: {kind: mind, save: WIL, condition: Paralysed, turns: 2},
     about: "The mind gives its orders, and you do not pass them on."}
  - {name: Blindness, arkana: Mental, modifier: 20, range: 60,
     effect: {kind: mind, save: WIL, condition: Blinded, turns: 3},
     about: You close your own eyes and lend someone else the dark.}
  - {name: Slumber, arkana: Mental, range: 40, count: 3,
     effect: {kind: mind, save: WIL, condition: Asleep, turns: 3},
     about: "Four bars of whatever their mothers used to sing."}
  - {name: Phantom Double, arkana: Mental, modifier: 20, range: 30,
     effect: {condition: Mirrored, turns: 5},
     about: "An illusion, a step to the left and slightly better looking."}
  - {name: Night Terror, arkana: Mental, modifier: 20, range: 60,
     effect: {kind: mind, damage: 2d8, ignores-armour: true, condition: Afraid, save: WIL, save-halves: true},
     about: "An illusion for one. You never learn what they saw, and are glad."}
  - {name: Hawk’s Eye, arkana: Mental, modifier: 20, effect: {condition: Keen-eyed, turns: 10},
     about: "Every leaf on the far hill, and the mouse beneath it."}
  - {name: Hare’s Ear, arkana: Mental, modifier: 20, effect: {condition: Keen-eared, turns: 10},
     about: You had not known how loudly your friends digest.}
  - {name: Take Heart, arkana: Mental, modifier: 10, range: 30, count: 4,
     effect: {cures: Afraid, condition: Heartened, turns: 4},
     about: Each of them remembers a day when everything went right.}

  - {name: Spark, arkana: Energy, modifier: 30, range: 60,
     effect: {damage: 2d8, kind: fire, save: WIL, save-halves: true},
     about: "The first thing a student learns, and the reason that the school is built of stone."}
  - {name: Lightning, arkana: Energy, modifier: 10, range: 120,
     effect: {damage: 3d10, kind: lightning, ignores-armour: true, save: WIL, save-halves: true},
     about: "Your hair stands up, the world turns white, and chain mail is no help at all."}
  - {name: Explosion, arkana: Energy, range: 90, radius: 10, count: 3,
     effect: {damage: 3d10, kind: fire, save: WIL, save-halves: true},
     about: A seed of red light drifts across the room. It does not ask whose side anyone is on.}
  - {name: Hoarfrost, arkana: Energy, modifier: 10, range: 60,
     effect: {damage: 2d6, kind: cold, condition: Slowed, turns: 2, save: WIL, save-halves: true},
     about: You take the warmth out of someone and have nowhere to put it.}
  - {name: Thunderclap, arkana: Energy, modifier: 10, range: 30, radius: 5, count: 2,
     effect: {damage: 1d10, ignores-armour: true, condition: Afraid, turns: 2, save: WIL},
     about: Rooks go up three parishes away.}
  - {name: Witchlight, arkana: Energy, modifier: 30, effect: {condition: Shining, turns: 20},
     about: A cold green flame that sits on the shoulder like a tame bird.}
  - {name: Fire Ward, arkana: Energy, modifier: 20, range: 30, count: 4,
     effect: {condition: Fireproof, turns: 5}, about: "Flames lean away, like cattle from a stick."}

  - {name: Teleport, arkana: Power, modifier: 10, range: 60, self-only: true,
     effect: {special: teleport, condition: Displaced, turns: 1},
     about: "Here and there are persuaded, briefly, that they are the same place."}
  - {name: Flight, arkana: Power, modifier: 10, effect: {condition: Flying, turns: 10},
     about: The ground forgets you. Be near it when it remembers.}
  - {name: Permanence, arkana: Power, modifier: -30, effect: {special: permanence},
     about: You tie off the end of a spell so that it cannot unravel. A body holds one such knot.}
  - {name: Unbind, arkana: Power, modifier: 20, range: 60, effect: {special: dispel},
     about: Every spell has a loose thread.}
  - {name: Haste, arkana: Power, range: 30, effect: {condition: Hasted, turns: 3},
     about: A few seconds borrowed from the far end of someone’s life.}
  - {name: Aegis, arkana: Power, modifier: 10, range: 30, count: 4, effect: {condition: Warded, turns: 5},
     about: The air rings like a wineglass when anything touches it.}
  - {name: Unmaking, arkana: Power, modifier: -10, range: 60,
     effect: {damage: 5d10, ignores-armour: true, save: WIL, save-halves: true},
     about: "No flash and no sound. There is simply less of them."}
  - {name: Renewal, arkana: Power, modifier: -10, effect: {healing: 4d10, cures: [Poisoned, Weakened]},
     about: "The body is shown how it looked this morning, and takes the hint."}
