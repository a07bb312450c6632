// The party's health at a glance, each member's auto-play switch, and the oracle's button.

import { useState } from "preact/hooks";

import { Dialog } from "../../../components/dialog.js";
import { FieldInput } from "../../../components/field_input.js";
import { Icon } from "../../../components/icons.js";
import { Portrait } from "../../../components/portrait.js";
import { describeHealth } from "../../../components/status.js";
import { showErrorToast } from "../../../components/toast.js";
import { html, joinClasses } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { CharacterCard } from "../roster.js";

/** @typedef {import("../../../api/protocol.js").SoloView} SoloView */

/** @param {{solo: SoloView, children: import("../../../lib/html.js").Children}} props */
export function PartyBar({ solo, children }) {
  const { view, cards, actorId, openOfferForm } = useTable();
  const [isOpen, setIsOpen] = useState(false);
  const party = cards.filter(({ side, inactive }) => side === "Party" && !inactive);
  const offers = [view.offers[actorId], ...Object.values(view.offers)].flatMap((list) => list?.offers ?? []);
  const oracle = offers.find(({ id }) => id === "oracle");
  return html`<div class="party-bar">
    <button class="party-summary" aria-haspopup="dialog" onClick=${() => setIsOpen(true)}>
      <span class="visually-hidden">Party: </span>
      ${party.map((card) => {
        const { text, tone } = describeHealth(card);
        return html`<span key=${card.id} class=${joinClasses("party-member", `tone-${tone}`, card.status.down && "down")}>
          <${Portrait} card=${card} /><span class="visually-hidden">${card.name} </span><small>${text} </small>
        </span>`;
      })}
    </button>
    ${oracle && html`<button class="quiet small" onClick=${() => openOfferForm(oracle)}><${Icon} name="eye" />Oracle</button>`}
    ${children}
    ${isOpen && html`<${PartyDialog} solo=${solo} party=${party} onClose=${() => setIsOpen(false)} />`}
  </div>`;
}

/** @param {{solo: SoloView, party: import("../../../api/protocol.js").CharacterCardView[], onClose: () => void}} props */
function PartyDialog({ solo, party, onClose }) {
  const toggleAutoPlay = useAutoPlayToggle();
  return html`<${Dialog} title="The party" onClose=${onClose}>
    <p class="help">On auto-play, the table takes a character’s turns and rolls. Switch it off to play them by hand.</p>
    ${party.map(
      (card) => html`<div class="party-entry" key=${card.id}>
        <${CharacterCard} card=${card} />
        ${card.controlled &&
        html`<${FieldInput}
          field=${{ kind: "toggle", label: `Auto-play ${card.name}`, options: [] }}
          value=${solo.auto_ids.includes(card.id)}
          onChange=${() => toggleAutoPlay(card.id)}
        />`}
      </div>`,
    )}
  <//>`;
}

/** Return a function that switches a character between auto-play and by hand. */
export function useAutoPlayToggle() {
  const { submitChoice } = useTable();
  const { runAction } = useAsyncAction();
  return (/** @type {string} */ actor) => runAction(() => submitChoice({ offer: "auto-play", actor }).catch(showErrorToast));
}
