// The Play tab of a player while the table is the GM: the party, the story so far, and the choices.

import { useLayoutEffect, useRef } from "preact/hooks";

import { html, joinClasses } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useWideLayout } from "../../../lib/use_wide_layout.js";
import { QuestionPanel, RetryOffers } from "../play/question.js";
import { getTurnPrompt, Situation } from "../play/situation.js";
import { Choices } from "./choices.js";
import { Ending } from "./ending.js";
import { PartyBar } from "./party.js";
import { Story } from "./story.js";

/** @typedef {import("../../../api/protocol.js").SoloView} SoloView */

/**
 * `map` is the map if it is shown, and `mapToggle` its button if the scene has one. `children` are the footer.
 * @param {{solo: SoloView} & Record<"map" | "mapToggle" | "children", import("../../../lib/html.js").Children>} props
 */
export function Gamebook({ solo, map, mapToggle, children }) {
  const table = useTable();
  const { view, connection } = table;
  const isWide = useWideLayout();
  const choicesRef = useRef(/** @type {HTMLElement | null} */ (null));
  // A choice's button is removed once it is taken, which would send the keyboard focus back to the top of the page.
  useLayoutEffect(() => {
    if (connection.newestLineId && document.activeElement === document.body) choicesRef.current?.focus({ preventScroll: true });
    choicesRef.current?.scrollTo({ top: 0 });
  }, [connection.newestLineId]);
  if (!solo.adventure) return html`<div class="gamebook"><${Ending} key=${solo.ending?.adventure} solo=${solo} /></div>`;

  const isDocked = Boolean(map || view.fight);
  // On a phone, the turn order would take the room that the story needs.
  const showsTurnOrder = view.fight && (isWide || !getTurnPrompt(table));
  const choices = html`<section
    class=${joinClasses("choices", isDocked && "scrollable docked")}
    aria-label="Choices"
    tabindex="-1"
    ref=${choicesRef}
  >
    ${view.fight &&
    !showsTurnOrder &&
    html`<h2 class="eyebrow" dir="auto">${view.situation?.title} · ${view.cards[table.actorId]?.name}</h2>`}
    <${QuestionPanel} /><${RetryOffers} /><${Choices} solo=${solo} />
  </section>`;
  return html`<div class=${joinClasses("gamebook", map && "with-map")}>
    <${PartyBar} solo=${solo}>${mapToggle}<//>
    ${map && html`<section class="map-column" aria-label="Scene">${map}</section>`}
    <div class="gamebook-column">
      ${showsTurnOrder && html`<${Situation} compact />`}
      <${Story} adventure=${solo.adventure}>${!isDocked && choices}<//>
      ${isDocked && choices} ${children}
    </div>
  </div>`;
}
