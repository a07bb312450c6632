// A shop's keeper, its wares, and what it pays for the customer's items.

import { useState } from "preact/hooks";

import { OfferButton } from "../../../components/offer_button.js";
import { Portrait } from "../../../components/portrait.js";
import { groupBy, html, makeInputHandler } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { findOffer, ItemList, TradeButton } from "./controls.js";

/** @typedef {import("../../../api/protocol.js").ItemRowView} ItemRowView */

const MAX_EXPANDED_WARES = 12;

/** @param {{trade: import("../../../api/protocol.js").TradeView, subject: import("../../../api/protocol.js").HoldingsView}} props */
export function ShopCounter({ trade: { offers, carried }, subject: shop }) {
  const { view } = useTable();
  const [isSelling, setIsSelling] = useState(false);
  const [filter, setFilter] = useState("");
  const [buyOffer, sellOffer] = [findOffer(offers, "buy"), findOffer(offers, "sell")];
  const otherOffers = offers.filter((offer) => offer !== buyOffer && offer !== sellOffer && (view.viewer.gm || !offer.refusal));
  const keeper = view.cards[shop.keeper_id];
  const wares = shop.items.filter(({ name }) => name.toLowerCase().includes(filter.trim().toLowerCase()));

  /** @param {ItemRowView} item */
  const renderBuyButtons = ({ name: item, price, count, is_affordable: isAffordable }) => html`
    ${count !== 1 && html`<${TradeButton} class="quiet square" offer=${buyOffer} values=${{ item }} opensForm aria-label="Buy several: ${item}">×…<//>`}
    <${TradeButton} class="price" offer=${buyOffer} values=${{ item }} disabled=${!isAffordable && !view.viewer.gm} aria-label="Buy ${item} for ${price}">${price}<//>
    ${!buyOffer && html`<b>${price}</b>`}
  `;
  /** @param {ItemRowView} item */
  const renderSellButtons = ({ name: item, price, count }) => html`
    ${count !== 1 && html`<${TradeButton} class="quiet square" offer=${sellOffer} values=${{ item, count }} opensForm aria-label="Sell several: ${item}">×…<//>`}
    ${price
      ? html`<${TradeButton} class="price" offer=${sellOffer} values=${{ item }} aria-label="Sell ${item} for ${price}">+${price}<//>`
      : html`<small>No offer</small>`}
  `;
  const renderWares = () => html`
    ${shop.items.length > MAX_EXPANDED_WARES &&
    html`<input type="search" aria-label="Find an item" placeholder="Find an item" value=${filter} onInput=${makeInputHandler(setFilter)} />`}
    ${!wares.length && html`<p class="muted">${filter ? "Nothing here has that name." : "Sold out."}</p>`}
    ${wares.length <= MAX_EXPANDED_WARES
      ? html`<${ItemList} items=${wares} renderActions=${renderBuyButtons} showsEveryCount />`
      : groupBy(wares, (item) => item.category).map(
          ([category, items]) => {
            const list = html`<${ItemList} items=${items} renderActions=${renderBuyButtons} showsEveryCount />`;
            return category ? html`<${WareCategory} key=${category} name=${category}>${list}<//>` : list;
          },
        )}
  `;

  return html`
    ${keeper && html`<div class="row shopkeeper"><${Portrait} card=${keeper} /><b dir="auto">${keeper.name}</b></div>`}
    ${otherOffers.map((offer) => html`<${OfferButton} key=${offer.id} offer=${offer} />`)}
    ${shop.detail && html`<p class="note tone-good">${shop.detail}</p>`}
    ${carried &&
    html`<div class="row tight shop-modes">
      <button aria-pressed=${!isSelling} onClick=${() => setIsSelling(false)}>Buy</button>
      <button aria-pressed=${isSelling} onClick=${() => setIsSelling(true)}>Sell</button>
      <p class="grow purse" role="status"><small>${carried.detail}</small> <b>${carried.money}</b></p>
    </div>`}
    ${!isSelling || !carried
      ? renderWares()
      : carried.items.length
        ? html`<${ItemList} items=${carried.items} renderActions=${renderSellButtons} />`
        : html`<p class="muted">${carried.name} has nothing to sell.</p>`}
  `;
}

/**
 * Renders `children` only once it is opened, since a pack can put thousands of wares in a shop.
 * @param {{name: string, children: import("../../../lib/html.js").Children}} props
 */
function WareCategory({ name, children }) {
  const [wasOpened, setWasOpened] = useState(false);
  return html`<details onToggle=${() => setWasOpened(true)}><summary>${name}</summary>${wasOpened && children}</details>`;
}
