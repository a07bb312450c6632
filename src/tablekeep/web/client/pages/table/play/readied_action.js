// An action that a player chooses before their turn. It is stored in this browser tab, and submitted like any other.

import { useEffect } from "preact/hooks";

import { IconButton } from "../../../components/icons.js";
import { getRefusal, needsForm, OfferButton } from "../../../components/offer_button.js";
import { html } from "../../../lib/html.js";
import { useStoredState } from "../../../lib/local_storage.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { getRemainingAnimationMs } from "../map/animation_clock.js";

/** @typedef {import("../../../api/protocol.js").OfferView} OfferView */
/** @typedef {import("../../../api/protocol.js").SeatedView} SeatedView */
/** @typedef {import("../../../lib/table_context.js").ReadiedAction} ReadiedAction */

/** The time in which the player can cancel an automatic action. */
const AUTOMATIC_DELAY_MS = 1500;

/** The last turn that this seat could see. During the turn of an unseen fighter, `fight.turn` is "". */
let lastVisibleTurn = { round: 0, turn: "" };

/** @param {OfferView} offer */
export const isReadiable = (offer) => Boolean(offer.target) && !needsForm(offer);

/**
 * Return a string that changes with anything on which the player based the choice of `offer`.
 * @param {SeatedView} view
 * @param {OfferView} offer
 */
function getFingerprint({ map }, { actor, target, label, forecast }) {
  const probabilities = forecast?.chances.map((chance) => chance.probability);
  return JSON.stringify([label, probabilities, forecast?.warning, map?.tokens[actor], map?.tokens[target]]);
}

/**
 * An offer that awaits its character's turn. A click readies it, and another cancels that.
 * @param {{offer: OfferView}} props
 */
export function ReadyOfferButton({ offer }) {
  const { view, readiedAction, setReadiedAction, readOnly } = useTable();
  const isReadied = readiedAction?.offerId === offer.id && readiedAction.actorId === offer.actor;
  const toggleReadied = () => {
    if (isReadied || readOnly || !view.fight) return setReadiedAction(null);
    const { id: fightId, order, round } = view.fight;
    const turn = view.fight.turn || (lastVisibleTurn.round === round ? lastVisibleTurn.turn : "");
    setReadiedAction({
      offerId: offer.id,
      actorId: offer.actor,
      targetId: offer.target,
      label: offer.label,
      fightId,
      round: order.indexOf(offer.actor) > order.indexOf(turn) ? round : round + 1,
      fingerprint: getFingerprint(view, offer),
    });
  };
  const readyOffer = { ...offer, label: `Ready: ${offer.label}`, refusal: "", wait_reason: "" };
  return html`<${OfferButton} offer=${readyOffer} onTake=${toggleReadied} isPressed=${isReadied} />`;
}

/**
 * Return the current offer for `action`, and its state.
 * @param {SeatedView} view
 * @param {ReadiedAction} action
 * @returns {{offer?: OfferView, state: "waiting" | "due" | "changed" | "unavailable" | "expired"}}
 */
function resolveReadiedAction(view, action) {
  const { fight, offers } = view;
  if (fight?.id !== action.fightId || !offers[action.actorId]) return { state: "expired" };
  const isOwnTurn = fight.turn === action.actorId;
  const isPastTurn = fight.order.indexOf(fight.turn) > fight.order.indexOf(action.actorId);
  // After an undo, the character can have the turn in an earlier round than the one for which the action was chosen.
  const hasExpired = isOwnTurn
    ? fight.round !== action.round
    : fight.round > action.round || (fight.round === action.round && isPastTurn);
  if (hasExpired) return { state: "expired" };
  const offer = offers[action.actorId].offers.find(({ id }) => id === action.offerId);
  if (!offer) return { state: "unavailable" };
  if (!isOwnTurn || offer.wait_reason) return { offer, state: "waiting" };
  if (getRefusal(offer) || needsForm(offer)) return { state: "unavailable" };
  return { offer, state: getFingerprint(view, offer) === action.fingerprint ? "due" : "changed" };
}

/** Shows the readied action on every tab, and submits it when it is due if the player has asked for that. */
export function ReadiedActionBar() {
  const { view, connection, readiedAction, setReadiedAction, takeOffer, readOnly } = useTable();
  const [isAutomatic, setIsAutomatic] = useStoredState("automatic-readied-action", false);
  const { runAction, busy } = useAsyncAction();
  const { offer, state } = readiedAction && !readOnly ? resolveReadiedAction(view, readiedAction) : { offer: undefined, state: "" };
  if (view.fight?.turn) lastVisibleTurn = view.fight;
  const cancelAction = () => setReadiedAction(null);
  const submitAction = () => offer && runAction(() => takeOffer(offer));
  // An action would end this player's second try.
  const isBlocked = view.retries.length > 0 || view.questions.length > 0 || connection.status === "offline";
  const shouldSubmit = state === "due" && isAutomatic && !isBlocked;
  useEffect(() => {
    if (state === "expired") cancelAction();
    if (!shouldSubmit) return;
    const timer = setTimeout(submitAction, getRemainingAnimationMs() + AUTOMATIC_DELAY_MS);
    return () => clearTimeout(timer);
  }, [state, shouldSubmit, offer]);
  if (!readiedAction || !state || state === "expired") return null;

  const { label } = readiedAction;
  const content = {
    waiting: html`<p class="grow" dir="auto">Readied: <b>${label}</b></p>
      <label class="row tight">
        <input type="checkbox" role="switch" checked=${isAutomatic} onChange=${() => setIsAutomatic(!isAutomatic)} />
        Automatic
      </label>`,
    due: html`<button class="small primary grow" dir="auto" aria-busy=${busy} onClick=${submitAction}>
      ${shouldSubmit ? "In a moment" : "Go"}: ${label}
    </button>`,
    changed: html`<p class="grow" dir="auto">The situation has changed since you readied <b>${label}</b>.</p>`,
    unavailable: html`<p class="grow" dir="auto"><b>${label}</b> is no longer possible.</p>`,
  }[state];
  return html`<div class="readied-action" role="status" data-state=${state}>
    ${content}
    <${IconButton} icon="close" label="Cancel the readied action" onClick=${cancelAction} />
  </div>`;
}
