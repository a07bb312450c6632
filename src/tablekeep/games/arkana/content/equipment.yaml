game: arkana
name: Equipment
weapons:
  - {name: Sword, damage: 2d10, weight: 3, cost: 30}
  - {name: Short sword, skill: Sword, damage: 2d8, weight: 2, cost: 18}
  - {name: Greatsword, skill: Sword, damage: 2d12, weight: 8, cost: 65}
  - {name: Battle axe, skill: Axe, damage: 2d10+1, weight: 7, cost: 35}
  - {name: Mace, damage: 2d8+1, weight: 5, cost: 15}
  - {name: Spear, damage: 2d8+1, weight: 6, cost: 12}
  - {name: Staff, damage: 2d6, weight: 4, cost: 2}
  - {name: Dagger, damage: 1d10+1, weight: 1, cost: 5}
  - {name: Bow, damage: 2d8, range: 150, weight: 4, cost: 30, about: With a quiver of arrows.}
  - {name: Crossbow, damage: 2d10, range: 120, weight: 10, cost: 55, about: With a case of bolts.}
  - {name: Sling, damage: 1d10, range: 60, weight: 1, cost: 2, about: With a bag of stones.}
  - {name: Hatchet, skill: Axe, damage: 2d6+1, weight: 2, cost: 6,
     about: "Meant for kindling, and not proud."}
  - {name: War pick, damage: 3d6, weight: 6, cost: 28,
     about: A miner’s answer to the invention of the helmet.}
  - {name: Sword +1, skill: Sword, damage: 2d10, weight: 3, cost: 300, treasure: true,
     about: "It has never needed a whetstone, and hums if one is brought near."}
  - {name: Widow’s Needle, skill: Dagger, damage: 1d10+1, enchantment: 2, weight: 1, cost: 550,
     treasure: true, effect: {kind: poison, save: HEA, condition: Poisoned},
     about: "Three husbands gave it to her, one after another, as an heirloom."}
  - {name: Hearthbrand, skill: Sword, damage: 2d10, enchantment: 1, weight: 3, cost: 900,
     treasure: true, effect: {damage: 1d6, kind: fire, ignores-armour: true},
     about: "Forged from the poker of a burnt inn. It still smells of toast."}
  - {name: Midwinter, skill: Axe, damage: 2d10+1, enchantment: 1, weight: 7, cost: 950,
     treasure: true, effect: {kind: cold, save: HEA, condition: Slowed, turns: 1},
     about: "Frost grows on the haft overnight, in the shape of a forest."}
  - {name: The Ferryman’s Pole, skill: Staff, damage: 2d8, enchantment: 2, weight: 4, cost: 500,
     treasure: true, about: "The lower end is always wet, and it is not this world’s water."}
  - {name: Heronwing, skill: Bow, damage: 2d8, range: 240, enchantment: 2, weight: 3, cost: 750,
     treasure: true, about: A grey bow that makes whoever draws it stand very still.}
  - {name: The Sexton’s Bell, skill: Mace, damage: 2d8+1, enchantment: 1, weight: 5, cost: 600,
     treasure: true, effect: {kind: mind, save: WIL, condition: Afraid, turns: 2},
     about: "It tolls once for each blow, and those it strikes hear their own name in it."}
armour:
  - {name: Padded jacket, protection: 1, weight: 6, cost: 10}
  - {name: Leather, protection: 2, weight: 14, cost: 25}
  - {name: Chain mail, protection: 4, weight: 35, cost: 65}
  - {name: Plate, protection: 6, weight: 55, cost: 300}
  - {name: Brigandine, protection: 3, weight: 23, cost: 45,
     about: "Velvet outside, and two hundred bits of old kettle within."}
  - {name: Leather +1, protection: 2, weight: 14, cost: 250, treasure: true,
     about: "Its cuts close up by morning, and leave scars."}
  - {name: Moth-silk shirt, protection: 3, weight: 1, cost: 700, treasure: true,
     passive: {skill: Stealth, skill-bonus: 10},
     about: "Light as breath. Keep it away from candles, which it leans toward."}
  - {name: Drakehide coat, protection: 4, weight: 18, cost: 1200, treasure: true,
     passive: {immune: fire}, about: Warm in all weathers. Horses will not carry it willingly.}
gear:
  - {name: Waterskin, weight: 3, cost: 1}
  - {name: Rations, weight: 5, cost: 3, about: Food for three days.}
  - {name: Tinderbox, weight: 0.5, cost: 1}
  - {name: Torch, weight: 1, cost: 1, light: 20, burn-minutes: 60,
     about: Lights 20 ft around for an hour.}
  - {name: Lantern, weight: 4, cost: 8, light: 30, about: Lights 30 ft around for a night.}
  - {name: Rope, weight: 8, cost: 3, passive: {skill: Climbing, skill-bonus: 10}, about: Fifty feet.}
  - {name: Bedroll, weight: 5, cost: 2}
  - {name: Tent, weight: 20, cost: 12, passive: {skill: Survival, skill-bonus: 10}}
  - {name: Bandages, weight: 1, cost: 2, passive: {skill: First Aid, skill-bonus: 10}}
  - {name: Lockpicks, weight: 0.5, cost: 15, passive: {skill: Picking Locks, skill-bonus: 10}}
  - {name: Crowbar, weight: 5, cost: 4}
  - {name: Candle, weight: 0.1, cost: 1, light: 5, burn-minutes: 240,
     about: Enough to read by and to be seen by.}
  - {name: Shield, weight: 8, cost: 20, passive: {defence: 5},
     about: "Limewood, with somebody else’s arms painted out."}
  - {name: Felt overshoes, weight: 1, cost: 6, passive: {skill: Stealth, skill-bonus: 5},
     about: "Sold to nuns, and bought by everybody else."}
  - {name: Herbal, weight: 2, cost: 14, passive: {skill: Herb Lore, skill-bonus: 10},
     about: "The last owner’s notes stop at “tastes of almonds”."}
  - {name: Chronicle, weight: 3, cost: 18, passive: {skill: Old Lore, skill-bonus: 10},
     about: "Nine hundred years of kings, most of them called Edric."}
  - {name: Merchant’s scales, weight: 2, cost: 12, passive: {skill: Haggling, skill-bonus: 10},
     about: "With two sets of weights, one of them honest."}
  - {name: Fiddle, weight: 2, cost: 15, passive: {skill: Persuasion, skill-bonus: 5},
     about: Good for a supper in any village that has not heard you before.}
  - {name: Chalk, weight: 0.1, cost: 1, about: For marking the way out. Some things move the marks.}
  - {name: Steel mirror, weight: 0.5, cost: 6, about: "For corners, signals and shaving."}
  - {name: Fire flask, weight: 1, cost: 20, range: 30, radius: 5, count: 2,
     effect: {damage: 2d8, kind: fire, save: AGL, save-halves: true},
     about: "Pitch, spirits and a rag. Do not pack it beside the tinderbox."}
  - {name: Weighted net, weight: 5, cost: 8, range: 15,
     effect: {save: AGL, condition: Entangled, turns: 2},
     about: "Made for herring, and never the same after a bandit."}
  - {name: Pepper egg, weight: 0.1, cost: 10, range: 15,
     effect: {kind: poison, save: AGL, condition: Blinded, turns: 1},
     about: "Blown, filled and sealed with wax. Carry it in a pocket that you never sit on."}
  - {name: Smelling salts, weight: 0.1, cost: 6, effect: {cures: [Asleep, Afraid]},
     about: Nobody has ever needed a second sniff.}
  - {name: Adder venom, weight: 0.1, cost: 25, coats-weapon: true,
     effect: {damage: 1d10, kind: poison, ignores-armour: true, save: HEA, condition: Poisoned},
     about: "Milked by a man with seven fingers, who swears it is easy."}
  - {name: Spider venom, weight: 0.1, cost: 40, treasure: true, coats-weapon: true,
     effect: {kind: poison, save: HEA, condition: Slowed, turns: 2},
     about: "Clear, sweet and thick as honey. So is everything, afterwards."}
  - {name: Grave chill, weight: 0.1, cost: 60, treasure: true, coats-weapon: true,
     effect: {kind: cold, save: HEA, condition: Weakened},
     about: Grey rime scraped from the inside of a coffin lid.}
  - {name: Ghoul spittle, weight: 0.1, cost: 90, treasure: true, coats-weapon: true,
     effect: {kind: poison, save: HEA, condition: Paralysed, turns: 1},
     about: The victim stays awake. Ghouls like company at meals.}
  - {name: Poppy tar, weight: 0.1, cost: 70, treasure: true, coats-weapon: true,
     effect: {kind: poison, save: HEA, condition: Asleep},
     about: "Black, bitter and forbidden in four counties."}
  - {name: Hare’s-foot charm, weight: 0.1, cost: 400, treasure: true,
     passive: {attribute: LUC, attribute-bonus: 10},
     about: "The hare is said to be alive still, and doing very well."}
  - {name: Ring of the Mule, weight: 0, cost: 450, treasure: true,
     passive: {attribute: WIL, attribute-bonus: 15},
     about: Plain iron. Its wearers have never been known to change their minds.}
  - {name: Porter’s belt, weight: 1, cost: 400, treasure: true,
     passive: {attribute: STR, attribute-bonus: 25},
     about: Its first owner carried a bishop over the mountains with the chair.}
  - {name: Owl-feather hood, weight: 0.5, cost: 350, treasure: true,
     passive: {night-vision: 60, hearing: 15}, about: You will find that you notice mice.}
  - {name: Courier’s boots, weight: 2, cost: 400, treasure: true, passive: {speed: 15},
     about: "Left by the bed, they are found at the door."}
  - {name: Toadstone, weight: 0.1, cost: 500, treasure: true, passive: {immune: poison},
     about: It sweats near poison. It has spoiled several dinner parties.}
  - {name: Cloak of Dusk, weight: 2, cost: 800, treasure: true,
     passive: {defence: 10, skill: Stealth, skill-bonus: 15},
     about: It is always about twenty minutes later inside it.}
  - {name: Jar of noon, weight: 1, cost: 250, treasure: true, light: 40,
     about: "One midsummer’s daylight, stoppered. A very small lark can be heard in it."}
  - {name: Garnet, weight: 0, cost: 50, treasure: true, about: "A pomegranate seed, to the life."}
  - {name: River pearl, weight: 0, cost: 100, treasure: true,
     about: "Lopsided, and the colour of rain."}
  - {name: Silver christening cup, weight: 1, cost: 80, treasure: true,
     about: "Six names are engraved on it, and five are struck through."}
  - {name: Ivory chessman, weight: 0.2, cost: 150, treasure: true,
     about: A queen with her chin in her hand. Someone has the other thirty-one.}
  - {name: Tapestry of a hunt, weight: 25, cost: 350, treasure: true,
     about: The stag is a little farther ahead each time that it is unrolled.}
  - {name: Crown of a drowned shire, weight: 3, cost: 1500, treasure: true,
     about: "Gold, green with weed. Whoever wears it is owed three centuries of tax."}
