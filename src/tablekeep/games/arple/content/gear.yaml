game: arple
name: Gear
weapons:
  - {name: Sap, skill: Mace/Club, level: 0, attack: 1, defence: 1, damage: 1d4, cost: 4, small-club: yes, about: "House: a leather sock of lead shot, made for the back of a head."}
  - {name: Dart, skill: Dagger, level: 0, throwing: 1, attack: 1, defence: 1, damage: 1d4, cost: 3, deadly-aim: yes, about: "House: a weighted spike that hides in a sleeve."}

gear:
  # Light
  - {name: Torch, cost: 1, light: 4, burn-minutes: 60, about: "Pitch and rag on a stick, and an hour’s argument against the dark."}
  - {name: Lantern, cost: 10, light: 6, about: "Horn panes and a deep well of oil. It outlasts any night."}
  - {name: Candle, cost: 1, light: 2, burn-minutes: 180, about: "Mutton tallow. It shows the next step, and smells of supper."}

  # Tools
  - {name: Rope, cost: 5, modifiers: {skills: {Climb: 1}}, about: "Fifty feet of tarred hemp, which is always ten feet too little."}
  - {name: Grappling Hook, cost: 12, modifiers: {skills: {Rope Use: 1}}, about: "Three iron fingers, bound in rag so that the sentry sleeps on."}
  - {name: Fine Lockpicks, cost: 60, modifiers: {skills: {Lockpicking: 1}}, about: "Sold as a set of dentist’s tools, to a great many dentists."}
  - {name: Felt Overshoes, cost: 25, modifiers: {skills: {Stealth: 1}}, about: "Made for servants in houses where somebody is dying."}
  - {name: Surgeon’s Roll, cost: 50, modifiers: {skills: {Medicine: 1}}, about: "Needles, gut, a small saw, and a strap with tooth marks in it."}
  - {name: Mortar and Still, cost: 45, modifiers: {skills: {Herbalism: 1}}, about: "Copper and stone. Wash it well between the cure and the other thing."}
  - {name: Probe and Mirror, cost: 30, modifiers: {skills: {Trapping: 1}}, about: "For looking under things with something other than your face."}
  - {name: Tinker’s Pouch, cost: 25, modifiers: {skills: {Tinkering: 1}}, about: "Files, wire, and forty screws of which no two match."}
  - {name: Smith’s Tools, cost: 40, modifiers: {skills: {Blacksmithing: 1}}, about: "Hammer, tongs and an anvil the size of a loaf."}
  - {name: Plumb Line and Chalk, cost: 8, modifiers: {skills: {Architecture: 1}}, about: "It finds the wall that is a foot thicker than it needs to be."}
  - {name: Court Clothes, cost: 80, modifiers: {skills: {Etiquette: 1}}, about: "Only one season out of date, which passes for old money."}
  - {name: Turncoat’s Cloak, cost: 30, modifiers: {skills: {Blend In: 1}}, about: "Drab on one side, and a different drab on the other."}
  - {name: Merchant’s Scales, cost: 35, modifiers: {skills: {Haggling: 1}}, about: "Setting them on the counter is usually enough."}
  - {name: Phrase Book, cost: 20, modifiers: {skills: {Languages: 1}}, about: "Six tongues. The page for “we surrender” has worn thin."}
  - {name: Pocket Bestiary, cost: 40, modifiers: {skills: {"Lore: Biological": 1}}, about: "The last entry stops in the middle of a word."}
  - {name: Cork Jerkin, cost: 15, modifiers: {skills: {Seamanship: 1}}, about: "Sailors call it bad luck, and borrow it in storms."}
  - {name: Fiddle, cost: 30, modifiers: {skills: {Artistic Ability: 1}}, about: "It has paid for more beds than any sword."}

  # Supplies
  - {name: Rations, cost: 2, about: "A day’s biscuit, cheese and sausage. The biscuit also serves as a wedge."}
  - {name: Bedroll, cost: 4, about: "Wool and oilcloth, with a memory for every root that it has lain on."}
  - {name: Crowbar, cost: 8, about: "The key to most things, once."}
  - {name: Iron Spikes, cost: 3, about: "A dozen, for keeping a door open or, more urgently, shut."}
  - {name: Spade, cost: 5, about: "Useful both before and after finding what was buried."}
  - {name: Manacles, cost: 15, about: "One size, which fits nobody comfortably."}

  # Mounts
  - {name: Horse, cost: 150, mount: yes, about: "Sound in wind and limb, and of firm opinions about bridges."}

  # Potions and flasks
  - {name: Remedy, cost: 20, brewed: yes, effect: {healing: 1d6}, about: "Comfrey, willow bark and honey. The honey is not enough."}
  - {name: Healing Potion, cost: 60, effect: {healing: 2d6}, about: "Red, warm, and followed by a terrible itching as things close."}
  - {name: Antidote, cost: 30, effect: {cures: Poisoned}, about: "Mostly charcoal. Stand clear of the patient."}
  - {name: Smelling Salts, cost: 12, effect: {cures: [Panicked, Stunned, Out of action]}, about: "Like being slapped from the inside."}
  - {name: Pikeman’s Gin, cost: 10, effect: {modifiers: {composure: 3, missile: -1}, rounds: 10}, about: "Issued before a charge, and never explained afterwards."}
  - {name: Fire Flask, cost: 25, thrown: yes, effect: {damage: 1d6, kind: fire, condition: Burning}, about: "Lamp oil and pitch in thin clay. Carry it on the side that you don’t fall on."}
  - {name: Pepper Egg, cost: 15, thrown: yes, effect: {modifiers: {dice: -2}, rounds: 1d3}, about: "Blown, filled and sealed with wax. Keep it apart from breakfast."}
  - {name: Saint’s Last Tear, cost: 300, treasure: yes, effect: {healing: 4d6, cures: [Poisoned, Burning, Panicked]}, about: "There are about two hundred of these, and they all work."}
  - {name: Troll Marrow, cost: 140, treasure: yes, effect: {modifiers: {attack: 1, damage: 2}, rounds: 1d4+2}, about: "It climbs the sides of the jar. Swallow before it gets a grip."}
  - {name: Oakskin Draught, cost: 130, treasure: yes, effect: {modifiers: {armour: 3}, rounds: 1d4+3}, about: "Your skin roughens to bark. Expect to find acorns in your bed."}
  - {name: Quicksilver Cordial, cost: 120, treasure: yes, effect: {modifiers: {defence: 2, dodge: 2}, rounds: 1d4+2}, about: "Everyone else seems to be wading."}
  - {name: Salamander Balm, cost: 110, treasure: yes, effect: {modifiers: {resist: {fire: 5}}, days: 1}, about: "Be thorough. There is a well-known story about a heel."}
  - {name: Weaver’s Tea, cost: 150, treasure: yes, effect: {mana: 1d3}, about: "It tastes like the cup that you nearly had instead."}
  - {name: Bottled Thunder, cost: 200, treasure: yes, thrown: yes, effect: {damage: 3d6, kind: lightning, magical: yes}, about: "It mutters in damp weather."}
  - {name: Nursemaid’s Dust, cost: 120, treasure: yes, thrown: yes, effect: {save: composure, condition: Out of action, rounds: 1d4, magical: yes}, about: "Swept from under the cradle of a prince who slept through a siege."}

  # Poisons
  - {name: Poison, cost: 30, poison: 1d4, brewed: yes, about: "Hemlock and foxglove, boiled down to a brown smear."}
  - {name: Spider Venom, cost: 45, treasure: yes, poison: 1d3, poison-turns: 4, about: "Milked from something that had to be held down by three men."}
  - {name: Adder’s Kiss, cost: 70, treasure: yes, poison: 1d6, poison-turns: 2, poison-strength: 1, about: "Clear as water, and quicker than regret."}
  - {name: Widow’s Patience, cost: 160, treasure: yes, poison: 1d6, poison-turns: 4, poison-strength: 2, about: "It tastes faintly of almonds and inheritance."}

  # Charms
  - {name: Ring of the Ox, cost: 600, treasure: yes, modifiers: {strength: 1}, about: "It was worn through a nose first, and is still warm."}
  - {name: Cutpurse’s Thimble, cost: 600, treasure: yes, modifiers: {dexterity: 1}, about: "You keep finding other people’s buttons in your pocket."}
  - {name: Dead Scholar’s Spectacles, cost: 500, treasure: yes, modifiers: {intelligence: 1}, about: "Whatever you look at has notes in the margin."}
  - {name: Flatterer’s Brooch, cost: 450, treasure: yes, modifiers: {charisma: 2, composure: -1}, about: "It whispers what they long to hear, and what they really think of you."}
  - {name: Grandmother’s Button, cost: 300, treasure: yes, modifiers: {composure: 2}, about: "Not your grandmother’s. Hold it, and somebody is proud of you anyway."}
  - {name: Tortoise Amulet, cost: 700, treasure: yes, modifiers: {armour: 1}, about: "Its wearer grows fond of lettuce."}
  - {name: Kestrel’s Eye, cost: 500, treasure: yes, modifiers: {missile: 1}, about: "An amber bead that turns on its string to watch mice."}
  - {name: Mothwing Cloak, cost: 450, treasure: yes, modifiers: {skills: {Stealth: 2}}, about: "Silent and grey, and it tugs a little towards lamps."}
  - {name: Obliging Rope, cost: 350, treasure: yes, modifiers: {skills: {Climb: 2, Rope Use: 2}}, about: "It ties its own knots, and sulks if you check them."}
  - {name: Jar of Midsummer, cost: 400, treasure: yes, light: 8, about: "One afternoon, sealed in wax. Listen, and there are bees."}

  # Valuables
  - {name: Christening Spoon, cost: 30, treasure: yes, about: "Silver. Five names have been engraved on it, and four scratched out."}
  - {name: Loaded Ivory Dice, cost: 50, treasure: yes, about: "Found in a dead man’s fist, so they were noticed at least once."}
  - {name: String of River Pearls, cost: 120, treasure: yes, about: "They never dry."}
  - {name: Bishop’s False Teeth, cost: 180, treasure: yes, about: "Gold and walrus. The cathedral would pay, and ask no questions."}
  - {name: Bolt of Sea Silk, cost: 260, treasure: yes, about: "Ten yards of it pass through a wedding ring, as smugglers know."}
  - {name: Clockwork Linnet, cost: 400, treasure: yes, about: "It sings the anthem of a country that is now a lake."}
  - {name: Uncut Ruby, cost: 700, treasure: yes, about: "Like a lump of old jam, until the light gets behind it."}
  - {name: Pretender’s Crown, cost: 1500, treasure: yes, about: "Made for a coronation that was called off, with the head."}
