// A character's items, each with a button for every likely recipient.

import { Dialog } from "../../../components/dialog.js";
import { Icon } from "../../../components/icons.js";
import { html } from "../../../lib/html.js";
import { useSubscription, useTable } from "../../../lib/table_context.js";
import { findOffer, ItemList, TradeButton } from "./controls.js";

const MAX_RECIPIENT_BUTTONS = 6;

/** @param {{onClose: () => void}} props */
export function InventoryDialog({ onClose }) {
  const { view, cards, dialogSubjectId: characterId, openDialog, selectActor } = useTable();
  useSubscription({ trade: { character_id: characterId } });
  const trade = view.trade?.query.subject_id ? null : view.trade;
  const [carried, offers, gmOffers] = [trade?.carried, trade?.offers ?? [], trade?.editing_offers ?? []];
  const [giveOffer, dropOffer, stashOffer] = ["give-item", "drop-item", "put"].map((kind) => findOffer(offers, kind));
  const recipients = cards
    .filter(({ id, npc, side, inactive, hidden }) => id !== characterId && !inactive && !hidden && (!npc || side === "Party"))
    .slice(0, MAX_RECIPIENT_BUTTONS);
  const openStash = () => {
    if (!view.viewer.gm) selectActor(characterId);
    openDialog("treasure", "stash");
  };

  /** @param {import("../../../api/protocol.js").ItemRowView} item */
  const renderActions = ({ name: item, count }) => html`
    ${recipients.map(
      ({ id, name }) => html`<${TradeButton} key=${id} class="small recipient" offer=${giveOffer} values=${{ item, to: id }} aria-label="Give ${item} to ${name}">
        <${Icon} name="forward" /><span dir="auto">${name.split(" ")[0]}</span>
      <//>`,
    )}
    <${TradeButton} class="small quiet" offer=${giveOffer} values=${{ item }} opensForm>Give…<//>
    <${TradeButton} class="small quiet" offer=${stashOffer} values=${{ item }} opensForm=${count !== 1}>Stash<//>
    <${TradeButton} class="small quiet" offer=${dropOffer} values=${{ item }} opensForm=${count !== 1} />
  `;
  return html`<${Dialog} title="${view.cards[characterId]?.name ?? "Nobody"}’s items" onClose=${onClose}>
    ${carried &&
    html`<div class="row tight">
        <p class="grow purse"><b>${carried.money}</b> <small>${carried.detail}</small></p>
        <${TradeButton} class="small" offer=${findOffer(offers, "give-money")} opensForm />
        <${TradeButton} class="small" offer=${findOffer(gmOffers, "supply")} values=${{ who: characterId }} opensForm />
        <button class="small" onClick=${openStash}><${Icon} name="chest" />Party stash</button>
      </div>
      ${carried.items.length ? html`<${ItemList} items=${carried.items} renderActions=${renderActions} isStacked />` : html`<p class="muted">No items.</p>`}`}
  <//>`;
}
