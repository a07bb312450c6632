// The log of the running adventure, set as prose.

import { useLayoutEffect, useRef } from "preact/hooks";

import { RollList } from "../../../components/dice.js";
import { Icon } from "../../../components/icons.js";
import { html, joinClasses } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { openPage } from "../journal/open_page.js";
import { RichText } from "../journal/rich_text.js";
import { ScenePicture } from "../play/scene_text.js";

/** @typedef {import("../../../api/protocol.js").LogLine} LogLine */

/**
 * Return the name of the scene that `line` announces, or "".
 * @param {LogLine} line
 */
const getSceneName = ({ kind, tone, text }) => (kind === "action" && tone === "magic" && text.match(/^Scene: (.*)\.$/s)?.[1]) || "";

/**
 * Return the index of the first of `lines` that the latest action wrote.
 * @param {LogLine[]} lines
 * @param {string} newestLineId
 */
export function findPassageStart(lines, newestLineId) {
  if (newestLineId) return Math.max(0, lines.findIndex(({ id }) => id === newestLineId));
  return lines.findLastIndex(({ timestamp }) => timestamp !== lines.at(-1)?.timestamp) + 1;
}

/**
 * Scrolls to the start of what has just happened. `children` follow the last line.
 * @param {{adventure: string, children: import("../../../lib/html.js").Children}} props
 */
export function Story({ adventure, children }) {
  const { connection, view } = useTable();
  const { scene } = view;
  const containerRef = useRef(/** @type {HTMLElement | null} */ (null));
  const activeLines = connection.lines.filter(({ undone, kind }) => !undone && kind !== "table");
  const lines = activeLines.slice(activeLines.findLastIndex(({ text }) => text === `“${adventure}” begins.`) + 1);
  const passageStart = findPassageStart(lines, connection.newestLineId);
  const sceneIndex = lines.findLastIndex(getSceneName);
  // Every walk begins with this line, which is of interest only until something else happens.
  const isStaleWalk = (/** @type {LogLine} */ { kind, text }, /** @type {number} */ index) =>
    index < lines.length - 1 && kind === "action" && text.endsWith(" leads the way.");
  const startLine = lines.find((line, index) => index >= passageStart && !isStaleWalk(line, index));
  useLayoutEffect(() => {
    const container = containerRef.current;
    const passage = /** @type {HTMLElement | null | undefined} */ (container?.querySelector(".passage-start"));
    if (passage) container?.scrollTo({ top: passage.offsetTop - 8 });
  }, [lines.at(-1)?.id, Boolean(children)]);

  return html`<section class="story scrollable" aria-label="Story" tabindex="0" ref=${containerRef}>
    <p class="eyebrow" dir="auto">${adventure}</p>
    ${scene &&
    sceneIndex < 0 &&
    html`<h2 dir="auto">${scene.name}</h2>
      <${ScenePicture} imageId=${scene.picture} />${scene.text && html`<${RichText} text=${scene.text} />`}`}
    ${lines.map(
      (line, index) => isStaleWalk(line, index) || html`<div key=${line.id} class=${joinClasses(index < passageStart && "earlier", line === startLine && "passage-start")}>
        <${StoryLine} line=${line} />
        ${scene && index === sceneIndex && html`<${ScenePicture} imageId=${scene.picture} />`}
      </div>`,
    )}
    ${children}
  </section>`;
}

/** @param {{line: LogLine}} props */
export function StoryLine({ line }) {
  const table = useTable();
  const { scene, fight, handouts, cards } = table.view;
  const { kind, author, text, tone, throws: rolls } = line;
  if (getSceneName(line)) return html`<h2 dir="auto">${getSceneName(line)}</h2>`;
  if (text === scene?.text) return html`<${RichText} text=${text} />`;
  if (kind === "chat") return html`<p class="speech" dir="auto"><b>${author}</b> ${text}</p>`;
  const handoutId = tone === "magic" && Object.keys(handouts).find((id) => text.endsWith(`“${handouts[id]}”.`));
  if (handoutId) {
    return html`<button class="handout" onClick=${() => openPage(table, handoutId)}>
      <${Icon} name="notes" />Read “${handouts[handoutId]}”
    </button>`;
  }
  // A round has a dozen rolls. The log has them all.
  const showsRolls = !fight || text.startsWith(cards[table.actorId]?.name);
  return html`<div class=${rolls.length || tone !== "plain" ? `result tone-${tone}` : undefined}>
    <p>${text}</p>
    ${showsRolls && html`<${RollList} rolls=${rolls} />`}
  </div>`;
}
