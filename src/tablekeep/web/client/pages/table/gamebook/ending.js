// The screen between adventures: how the last one ended, what it won, and the choice of the next.

import { useState } from "preact/hooks";

import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { NextAdventure } from "../../solo/next_adventure.js";
import { RichText } from "../journal/rich_text.js";
import { findPassageStart, StoryLine } from "./story.js";

/** @param {{solo: import("../../../api/protocol.js").SoloView}} props */
export function Ending({ solo: { ending, can_start: canStart } }) {
  const { view, connection, cards, showPanel } = useTable();
  const heroId = cards.find((card) => card.controlled)?.id ?? "";
  const [isChoosing, setIsChoosing] = useState(false);
  if (canStart && (isChoosing || !ending)) {
    return html`<section class="ending scrollable" aria-label="Next adventure">
      ${ending &&
      html`<h2>Play another</h2>
        <p class="help">${view.cards[heroId]?.name} carries on, rested, with all that they have won.</p>`}
      <${NextAdventure} />
    </section>`;
  }
  if (!ending) return html`<div class="ending"><p class="note" role="status">The host is choosing an adventure.</p></div>`;

  const { adventure, outcome, text, awards } = ending;
  const lines = connection.lines.filter(({ undone }) => !undone);
  const lastLines = lines.slice(findPassageStart(lines, connection.newestLineId));
  return html`<section class="ending scrollable" aria-label="Ending" tabindex="0">
    <header class="ending-banner ${outcome}">
      <p class="eyebrow" dir="auto">${adventure}</p>
      <h2>${outcome === "victory" ? "Victory" : "Defeat"}</h2>
    </header>
    ${text && html`<div class="story"><${RichText} text=${text} /></div>`}
    ${awards.length > 0 &&
    html`<div class="panel stack">
      <h3>What you won</h3>
      <ul>${awards.map((award) => html`<li>${award}</li>`)}</ul>
    </div>`}
    <details open=${outcome === "defeat"}>
      <summary>How it ended</summary>
      <div class="story">${lastLines.map((line) => html`<${StoryLine} key=${line.id} line=${line} />`)}</div>
    </details>
    <div class="row">
      <button class="grow" onClick=${() => showPanel("sheet", heroId)}>Open the sheet</button>
      <a class="button grow" href="#">All tables</a>
    </div>
    <div class="stack start-bar">
      ${canStart
        ? html`<button class="big primary" onClick=${() => setIsChoosing(true)}>Play another</button>`
        : html`<p class="help">The host can start another adventure.</p>`}
    </div>
  </section>`;
}
