// The lab's query types: the fighter slots and the report component of each.

import { AdviceReport } from "./advice.js";
import { BalanceReport, ChapterReport, DuelReport, SimulationReport } from "./results.js";

/** @typedef {import("../../api/protocol.js").FighterReference} FighterReference */
/** @typedef {import("../../api/protocol.js").LabFormData} LabFormData */

/**
 * The fighter keys of every kind of query.
 * @typedef {Required<
 *   Pick<import("../../api/protocol.js").SimulationQuery, "party" | "foes"> &
 *   Pick<import("../../api/protocol.js").DuelQuery, "a" | "b"> &
 *   Pick<import("../../api/protocol.js").BalanceQuery, "foe" | "other_foes"> &
 *   Pick<import("../../api/protocol.js").AdviceQuery, "character" | "opponents" | "allies">
 * >} FighterSlots
 */

/**
 * @typedef {object} QueryType
 * @property {string} label
 * @property {string} title
 * @property {[keyof FighterSlots, string][]} slots The request key and the label of each fighter input.
 * @property {import("preact").ComponentType<{result: never}>} Report
 */

/** @type {Record<string, QueryType>} */
export const QUERY_TYPES = {
  simulate: {
    label: "Simulate",
    title: "How will this fight go?",
    slots: [
      ["party", "The party"],
      ["foes", "Their foes"],
    ],
    Report: SimulationReport,
  },
  duel: {
    label: "Duel",
    title: "Who wins, one against one?",
    slots: [
      ["a", "Fighter A"],
      ["b", "Fighter B"],
    ],
    Report: DuelReport,
  },
  balance: {
    label: "Balance",
    title: "How many can they take on?",
    slots: [
      ["party", "The party"],
      ["foe", "How many of"],
      ["other_foes", "Other foes, if any"],
    ],
    Report: BalanceReport,
  },
  advice: {
    label: "Advice",
    title: "What should they get next?",
    slots: [
      ["character", "Advise"],
      ["opponents", "Against"],
      ["allies", "Beside them, if anyone"],
    ],
    Report: AdviceReport,
  },
  chapter: {
    label: "Chapter",
    title: "How will this chapter go?",
    slots: [["party", "The party"]],
    Report: ChapterReport,
  },
};

const DEFAULT_PARTY_SIZE = 4;

/**
 * Return the fighters for every slot: the GM's override if there is one, otherwise a default from the table. Characters
 * that have left the table are removed.
 * @param {LabFormData} formData
 * @param {Partial<FighterSlots>} fighterOverrides
 * @returns {FighterSlots}
 */
export function resolveFighters(formData, fighterOverrides) {
  const isAvailable = (/** @type {FighterReference} */ { source, name }) =>
    source !== "table" || formData.table_fighters.some(({ id }) => id === name);
  const validEntries = Object.entries(fighterOverrides)
    .filter(([, value]) => Array.isArray(value) || isAvailable(value))
    .map(([slot, value]) => [slot, Array.isArray(value) ? value.filter(isAvailable) : value]);
  /** @type {Partial<FighterSlots>} */
  const overrides = Object.fromEntries(validEntries);
  const defaults = getDefaultSides(formData);
  const party = overrides.party ?? defaults.party;
  const foes = overrides.foes ?? defaults.foes;

  const getCreatureType = (/** @type {FighterReference} */ { source, name }) => {
    const tableFighter = source === "table" && formData.table_fighters.find(({ id }) => id === name);
    return tableFighter ? tableFighter.group || tableFighter.name : name;
  };
  /** @param {FighterReference | undefined} fighter @returns {FighterReference} */
  const toSingleFighter = (fighter) => ({
    source: fighter?.source ?? "line",
    name: fighter?.name ?? formData.npc_example,
  });
  const countSameType = (/** @type {FighterReference} */ fighter) =>
    foes.filter(
      (/** @type {FighterReference} */ otherFighter) => getCreatureType(otherFighter) === getCreatureType(fighter),
    ).length;
  const [mostCommonFoe] = [...foes].sort((first, second) => countSameType(second) - countSameType(first));
  const [foe, character] = [
    overrides.foe ?? toSingleFighter(mostCommonFoe),
    overrides.character ?? toSingleFighter(party[0]),
  ];
  const hasTableNpcs = formData.table_fighters.some(({ npc, side }) => npc && side !== "Neutral");
  return {
    party,
    foes,
    foe,
    character,
    a: toSingleFighter(party[0]),
    b: toSingleFighter(foes[0]),
    other_foes: foes.filter(
      (/** @type {FighterReference} */ fighter) =>
        fighter.source === "table" && getCreatureType(fighter) !== getCreatureType(foe),
    ),
    opponents: hasTableNpcs ? foes : [toSingleFighter(foes[0])],
    allies: hasTableNpcs
      ? party.filter((/** @type {FighterReference} */ fighter) => fighter.name !== character.name)
      : [],
    ...overrides,
  };
}

/**
 * Return the default `party` and `foes`: the table's characters, or templates for a side that has none.
 * @param {LabFormData} formData
 * @returns {Pick<FighterSlots, "party" | "foes">}
 */
function getDefaultSides({ table_fighters: table, characters, creatures, npc_example: npcLine }) {
  const sides = new Set(table.filter(({ npc }) => !npc).map(({ side }) => side));
  /** @param {boolean} isFriendly @returns {FighterReference[]} */
  const listTableFighters = (isFriendly) =>
    table.filter(({ side }) => side !== "Neutral" && sides.has(side) === isFriendly).map(({ id }) => ({ source: "table", name: id }));
  /** @type {FighterReference[]} */
  const templates = characters.slice(0, DEFAULT_PARTY_SIZE).map(({ name }) => ({ source: "template", name }));
  const party = sides.size ? listTableFighters(true) : templates;
  const medianCreature = creatures[Math.floor(creatures.length / 2)];
  /** @type {FighterReference} */
  const creature = medianCreature
    ? { source: "template", name: medianCreature.name }
    : { source: "line", name: npcLine };
  return {
    party,
    foes: listTableFighters(false).length ? listTableFighters(false) : [{ ...creature, count: party.length || 1 }],
  };
}
