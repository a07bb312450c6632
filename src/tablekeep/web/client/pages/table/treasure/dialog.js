// The dialog of a container or a shop, for one of the viewer's characters.

import { useRef, useState } from "preact/hooks";

import { Dialog } from "../../../components/dialog.js";
import { html, makeInputHandler } from "../../../lib/html.js";
import { useSubscription, useTable } from "../../../lib/table_context.js";
import { EditingButtons, findOffer, ItemList, TradeButton } from "./controls.js";
import { ShopCounter } from "./shop.js";

/** @typedef {import("../../../api/protocol.js").TradeView} TradeView */
/** @typedef {import("../../../api/protocol.js").HoldingsView} HoldingsView */

/** @param {{onClose: () => void}} props */
export function TreasureDialog({ onClose }) {
  const { view, cards, actorId, dialogSubjectId: subjectId } = useTable();
  const [selectedId, selectCharacter] = useState(actorId);
  const characters = cards.filter((card) => !card.inactive && (view.viewer.gm ? !card.npc || card.id === selectedId : card.controlled));
  const characterId = (characters.find(({ id }) => id === selectedId) ?? characters[0])?.id ?? "";
  useSubscription({ trade: { character_id: characterId, subject_id: subjectId } });
  const trade = view.trade?.query.subject_id === subjectId ? view.trade : null;
  const summary = view.treasure.find(({ id }) => id === subjectId);
  const subject = trade?.subject;
  const isShop = summary?.kind === "shop";
  // The view drops the subject when the scene changes or a loot pile is emptied, and the dialog keeps its title.
  const titleRef = useRef("Loot");
  titleRef.current = subject?.name ?? summary?.name ?? titleRef.current;

  return html`<${Dialog} title=${titleRef.current} onClose=${onClose}>
    ${trade && !subject && html`<p class="muted">There is nothing left here.</p>`}
    ${trade &&
    subject &&
    html`
      ${characters.length > 1 &&
      trade.carried &&
      html`<select aria-label="For whom" value=${characterId} onChange=${makeInputHandler(selectCharacter)}>
        ${characters.map(({ id, name }) => html`<option key=${id} value=${id}>For ${name}</option>`)}
      </select>`}
      ${summary?.is_hidden && html`<p class="note tone-magic">The players do not know of this yet.</p>`}
      <${isShop ? ShopCounter : ContainerContents} trade=${trade} subject=${subject} />
      <${EditingButtons} offers=${trade.editing_offers} name=${subject.name} />
    `}
  <//>`;
}

/** @param {{trade: TradeView, subject: HoldingsView}} props */
function ContainerContents({ trade: { offers }, subject: { items, money } }) {
  const { view } = useTable();
  const takeOffer = findOffer(offers, "take");
  const refusal = offers.find((offer) => offer.refusal)?.refusal;

  /** @param {import("../../../api/protocol.js").ItemRowView} item */
  const renderActions = ({ name: item, count }) =>
    count === 1
      ? html`<${TradeButton} offer=${takeOffer} values=${{ item }} aria-label="Take ${item}" />`
      : html`<${TradeButton} offer=${takeOffer} values=${{ item }} aria-label="Take 1 ${item}">Take 1<//>
          <${TradeButton} offer=${takeOffer} values=${{ item, count }} aria-label="All ${count} ${item}">All<//>`;
  return html`
    ${refusal && html`<p class="note tone-warn">${refusal}</p>`}
    ${money &&
    html`<div class="row tight purse-row">
      <p class="grow purse"><b>${money}</b></p>
      <${TradeButton} offer=${findOffer(offers, "split-money")} />
      <${TradeButton} offer=${findOffer(offers, "take-money")} opensForm aria-label="Take money">Take…<//>
    </div>`}
    ${items.length > 0 && html`<${ItemList} items=${items} renderActions=${renderActions} />`}
    ${!money && !items.length && html`<p class="muted">It is empty.</p>`}
    <div class="row tight">
      <${TradeButton} class=${view.viewer.gm ? "grow" : "grow primary"} offer=${findOffer(offers, "take-all")} />
      <${TradeButton} class="grow" offer=${findOffer(offers, "stash-all")} />
    </div>
    <div class="row tight">
      <${TradeButton} class="small quiet" offer=${findOffer(offers, "put")} opensForm />
      <${TradeButton} class="small quiet" offer=${findOffer(offers, "put-money")} opensForm />
    </div>
  `;
}
