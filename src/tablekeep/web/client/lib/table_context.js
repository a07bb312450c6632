// The context that gives components access to the current table, and hooks built on it.

import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** @typedef {import("../api/protocol.js").OfferView} OfferView */
/** @typedef {import("../api/protocol.js").CharacterCardView} CharacterCardView */
/** @typedef {import("../api/protocol.js").Values} Values */

/**
 * @typedef {object} ReadiedAction An offer chosen in advance, for its actor's turn in `round` of the fight `fightId`.
 * @property {string} offerId
 * @property {string} actorId
 * @property {string} targetId
 * @property {string} label
 * @property {string} fightId
 * @property {number} round
 * @property {string} fingerprint The odds and positions at the time of the choice.
 */

/**
 * @typedef {object} TableContextValue
 * @property {string} id
 * @property {string} key The access key, for `fetchJson`, `uploadFile` and `downloadFile`.
 * @property {import("../api/connection.js").Connection} connection
 * @property {import("../api/protocol.js").SeatedView} view
 * @property {CharacterCardView[]} cards The characters that are visible to this seat.
 * @property {boolean} readOnly True on the shared display, and while the GM views as another seat.
 * @property {string} actorId The character whose offers are shown, or "".
 * @property {(id: string) => void} selectActor
 * @property {string} targetId The target that the user last selected for `actorId`, or "". It may no longer be valid.
 * @property {(id: string) => void} selectTarget
 * @property {ReadiedAction | null} readiedAction
 * @property {(action: ReadiedAction | null) => void} setReadiedAction
 * @property {import("../api/connection.js").SendRequest} sendRequest Rejects with `ServerError`.
 * @property {(choice: import("../api/protocol.js").ChoiceInput) => Promise<void>} submitChoice Rejects with `ServerError`.
 * @property {(offer: OfferView, values?: Values) => Promise<void>} takeOffer
 *   Submits the offer, or opens its form if it needs input or is refused. Never rejects.
 * @property {(offer: OfferView, values?: Values) => void} openOfferForm
 * @property {string} panelId The id of the open tab.
 * @property {string} subjectId The tab's argument, such as the id of the character whose sheet it shows.
 * @property {string} openedSceneId The scene that the GM has opened instead of the players' scene, or "".
 * @property {(panelId: string, subjectId?: string) => void} showPanel The main tab's id is "play".
 * @property {string} dialogId The open dialog's key in pages/table/dialogs.js, or "".
 * @property {string} dialogSubjectId The dialog's argument, such as the id of the log line that it amends.
 * @property {(dialogId: string, subjectId?: string) => void} openDialog
 */

export const TableContext = createContext(/** @type {TableContextValue | null} */ (null));

/** The calling component re-renders after each server message. */
export const useTable = () => /** @type {TableContextValue} */ (useContext(TableContext));

/**
 * Subscribe to optional view sections while the component is mounted, as in `useSubscription({ sheet_id: id })`.
 * @param {import("../api/protocol.js").Subscription} subscription
 */
export function useSubscription(subscription) {
  const { connection } = useTable();
  // `useEffect` would delay the request until after the next frame.
  useLayoutEffect(() => connection.subscribe(subscription), [connection, JSON.stringify(subscription)]);
}

/**
 * Call `listener` with each map event of the kind `key`.
 * @template {"ping" | "drag"} Key
 * @param {Key} key
 * @param {(event: NonNullable<import("../api/protocol.js").Update[Key]>) => void} listener
 */
export function useServerEvent(key, listener) {
  const { connection } = useTable();
  const listenerRef = useRef(listener);
  listenerRef.current = listener;
  useEffect(
    () =>
      connection.addListener((update) => {
        const event = update[key];
        if (event) listenerRef.current(event);
      }),
    [connection, key],
  );
}

/**
 * Return a cache key that changes whenever the game state may have changed. Chat and free rolls do not change it.
 * @param {TableContextValue} table
 */
export function getStateKey({ connection, cards, view }) {
  const lastActionLine = connection.lines.filter(({ kind }) => kind !== "chat" && kind !== "roll").at(-1);
  return JSON.stringify([cards, view.fight, view.map?.tokens, view.map?.doors, view.history, lastActionLine?.id, lastActionLine?.undone]);
}
