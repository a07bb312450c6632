// Icons for tokens without a portrait.

/**
 * By the names in rules/creature_fields.py: English words, and a stroke path in a 24 × 24 viewBox.
 * @type {Record<string, [string, string]>}
 */
const ICONS = {
  archer: [
    "archer bowman crossbowman marksman slinger poacher hunter ranger",
    "M5 3c11 0 16 5 16 16zM4 20L19 5M15 5h4v4M4 16v4h4",
  ],
  caster: [
    "sorcerer sorceress wizard witch mage warlock shaman priest cultist necromancer",
    "M2 20h20M6 20l5-17 5 3-2 2 4 12M8 15h8",
  ],
  undead: [
    "skeleton zombie wight ghoul ghost wraith vampire lich mummy drowned",
    "M8 21v-4C1 14 4 3 12 3s11 11 4 14v4zM8 11h2v2H8zM14 11h2v2h-2zM12 18v3",
  ],
  winged: [
    "dragon wyvern drake manticore griffin harpy bat crow raven hawk eagle",
    "M12 19c-1-3-3-4-5-3 0-3-2-4-5-4 1-3 3-5 5-6 0 3 2 4 3 4V7l2 2 2-2v3c1 0 3-1 3-4 2 1 4 3 5 6-3 0-5 1-5 4-2-1-4 0-5 3z",
  ],
  serpent: [
    "snake serpent eel worm viper",
    "M3 19c4 3 15 3 15-2 0-6-12-1-12-8 0-6 8-6 10-4M15 4l4 1-3 3zM19 6l2 2",
  ],
  spider: [
    "spider scorpion beetle",
    "M9 14a3 4 0 1 0 6 0 3 4 0 1 0-6 0M12 10V7M10 11L6 8V3M14 11l4-3V3M9 13l-6-1M15 13l6-1M9 15l-4 2-1 4M15 15l4 2 1 4",
  ],
  beast: [
    "wolf rat boar bear dog hound cat lion stoat horse",
    "M12 12c-3 0-8 8-3 8 2 0 2-1 3-1s1 1 3 1c5 0 0-8-3-8zM4 9a1.2 1.8 0 1 0 .1 0M8.5 4a1.3 2 0 1 0 .1 0M15.5 4a1.3 2 0 1 0 .1 0M20 9a1.2 1.8 0 1 0 .1 0",
  ],
  giant: [
    "ogre troll giant golem minotaur brute",
    "M3 19l2 2 9-7c8-1 9-8 6-10s-9-2-10 6zM17 7v.1M14 10v.1M11 3l2 2M19 11l2 2",
  ],
  goblin: [
    "goblin orc kobold imp hobgoblin",
    "M6 9c2-6 10-6 12 0l5-2-4 7c-2 9-12 9-14 0L1 7zM8 11l2 1M16 11l-2 1M9 16h6",
  ],
  soldier: [
    "guard knight soldier veteran captain watchman",
    "M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15zM12 3v18",
  ],
  blade: [
    "bandit blade raider footpad duellist thief thug pirate assassin bosun",
    "M20 4v4L10 17l-3-3 9-10zM5 12l7 7M8 16l-4 4",
  ],
  spirit: [
    "spirit spectre phantom wisp",
    "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9 9v2M15 9v2",
  ],
  ooze: [
    "ooze slime jelly",
    "M3 19c-2-4 3-4 3-8 0-8 12-8 12 0 0 4 5 4 3 8-4 2-14 2-18 0zM10 11v1M14 11v1M9 16h2",
  ],
  plant: [
    "vine bramble fungus mould",
    "M3 12a9 9 0 0 1 18 0zM10 12l-1 9h6l-1-9M9 8v.1M14 7v.1",
  ],
  construct: [
    "statue automaton clockwork",
    "M5 7h14v13H5zM12 7V3M8 11h2v2H8zM14 11h2v2h-2zM9 17h6M2 12v3M22 12v3",
  ],
  fish: [
    "fish pike shark crab",
    "M2 12c4-7 11-7 15 0-4 7-11 7-15 0zM17 12l5-5v10zM7 11v.1",
  ],
  person: [
    "villager peasant merchant",
    "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c0-9 16-9 16 0z",
  ],
};

/**
 * Return the path of the card's own icon or, for an NPC without one, of the first icon with a word in its name.
 * @param {import("../../../api/protocol.js").CharacterCardView} card
 */
export function findTokenIcon({ icon, npc, name }) {
  if (icon || !npc) return ICONS[icon]?.[1];
  const words = name.toLowerCase().split(/\P{L}+/u);
  return Object.values(ICONS).find(([keywords]) => keywords.split(" ").some((keyword) => words.includes(keyword)))?.[1];
}
