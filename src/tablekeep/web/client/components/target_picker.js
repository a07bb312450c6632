// One list of targets for all of a character's targeted offers.

import { useEffect, useId, useRef } from "preact/hooks";

import { html } from "../lib/html.js";
import { useSubscription, useTable } from "../lib/table_context.js";
import { Portrait } from "./portrait.js";
import { describeHealth } from "./status.js";

/** @typedef {import("../api/protocol.js").OfferView} OfferView */
/** @typedef {{offers: OfferView[], target_ids: string[], distances?: Record<string, number>, turn_refusal?: string}} OfferList */

/**
 * Return the ids of the targets in `offerList`, nearest first. With many targets, the server sends offers and distances
 * for only the nearest and the selected one, and all ids in `target_ids`.
 * @param {OfferList} offerList
 */
export function listTargetIds({ offers, target_ids: targetIds, distances = {} }) {
  const ids = new Set([...targetIds, ...offers.map((offer) => offer.target).filter(Boolean)]);
  const getDistance = (/** @type {string} */ id) => distances[id] ?? Number.MAX_SAFE_INTEGER;
  return [...ids].sort((first, second) => getDistance(first) - getDistance(second));
}

/**
 * Return the offers that are not refused, other than for it not being the character's turn.
 * @param {OfferList} offerList
 */
const listPossibleOffers = ({ offers, turn_refusal: turnRefusal }) =>
  offers.filter(({ refusal, forecast }) => (!refusal || refusal === turnRefusal) && !forecast?.refusal);

/**
 * Return `preferredId` if it is a target in `offerList`. Otherwise return the nearest target, preferring one with an
 * offer that is not refused, or "" if there is none.
 * @param {OfferList} offerList
 * @param {string} preferredId
 */
export function resolveTargetId(offerList, preferredId) {
  const ids = listTargetIds(offerList);
  if (ids.includes(preferredId)) return preferredId;
  const possibleIds = new Set(listPossibleOffers(offerList).map((offer) => offer.target));
  return ids.find((id) => possibleIds.has(id)) ?? ids[0] ?? "";
}

/**
 * Renders nothing for fewer than two targets.
 * @param {{offerList: OfferList, selectedId: string, onSelect: (id: string) => void}} props
 */
export function TargetPicker({ offerList, selectedId, onSelect }) {
  const { view } = useTable();
  const groupName = useId();
  const listRef = useRef(/** @type {HTMLElement | null} */ (null));
  useSubscription(offerList.target_ids.includes(selectedId) ? { selected_id: selectedId } : {});
  useEffect(() => {
    const [list, item] = [listRef.current, listRef.current?.querySelector(":checked")?.parentElement];
    if (!list || !item) return;
    // `scrollIntoView` would scroll the enclosing panel too.
    list.scrollTo({
      left: Math.min(item.offsetLeft, Math.max(list.scrollLeft, item.offsetLeft + item.offsetWidth - list.clientWidth)),
      top: Math.min(item.offsetTop, Math.max(list.scrollTop, item.offsetTop + item.offsetHeight - list.clientHeight)),
    });
  }, [selectedId]);
  const cards = listTargetIds(offerList).flatMap((id) => view.cards[id] ?? []);
  if (cards.length < 2) return null;
  const possibleOffers = listPossibleOffers(offerList);
  return html`<div class="target-picker" role="radiogroup" aria-label="Target" ref=${listRef}>
    ${cards.map((card) => {
      const distance = offerList.distances?.[card.id];
      const health = describeHealth(card);
      const chance = possibleOffers.find(({ target, forecast }) => target === card.id && forecast?.chances.length)
        ?.forecast?.chances[0];
      const details = [distance !== undefined && `${distance}\u00a0sq`, chance?.percent].filter(Boolean);
      return html`<label class="target" key=${card.id} data-target=${card.id}>
        <input type="radio" name=${groupName} checked=${card.id === selectedId} onChange=${() => onSelect(card.id)} />
        <${Portrait} card=${card} />
        <b dir="auto">${card.name} </b>
        <small>
          ${details.join(" · ")} ${health.text && html`<span class="target-health tone-${health.tone}">${health.text}</span>`}
        </small>
      </label>`;
    })}
  </div>`;
}
