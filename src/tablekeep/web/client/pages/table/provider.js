// Provides `TableContext`. It also owns the open offer form, so that the form stays mounted if its button disappears.

import { useEffect, useState } from "preact/hooks";

import { ServerError } from "../../api/http.js";
import { Dialog } from "../../components/dialog.js";
import { getRefusal, needsForm } from "../../components/offer_button.js";
import { OfferForm } from "../../components/offer_form.js";
import { showErrorToast } from "../../components/toast.js";
import { html } from "../../lib/html.js";
import { MANUAL_DICE_KEY, readStorage, useStoredState } from "../../lib/local_storage.js";
import { useHistoryListener } from "../../lib/router.js";
import { TableContext } from "../../lib/table_context.js";

/** @typedef {import("../../api/protocol.js").OfferView} OfferView */
/** @typedef {import("../../api/protocol.js").SeatedView} SeatedView */
/** @typedef {import("../../lib/table_context.js").TableContextValue} TableContextValue */
/** @typedef {{offer: OfferView, values?: import("../../api/protocol.js").Values, error?: unknown}} OpenOfferForm */

const PLAY_PANEL = { panel: "play", subject: "" };

/**
 * @param {object} props
 * @param {import("../../api/connection.js").Connection} props.connection
 * @param {SeatedView} props.view
 * @param {string} props.tableKey
 * @param {import("../../lib/html.js").Children} props.children
 */
export function TableProvider({ connection, view, tableKey, children }) {
  const [form, setForm] = useState(/** @type {OpenOfferForm | null} */ (null));
  const [activePanel, setActivePanel] = useState(history.state?.place ?? PLAY_PANEL);
  const { panel: panelId, subject: subjectId } = activePanel;
  const [dialog, setDialog] = useState({ id: "", subjectId: "" });
  const [openedSceneId, openScene] = useOpenedScene(view);
  const [actorId, selectActor] = useActorSelection(view);
  const [target, setTarget] = useState({ actorId: "", id: "" });
  const [readiedAction, setReadiedAction] = useStoredState(
    `readied-action.${view.table.id}`,
    /** @type {TableContextValue["readiedAction"]} */ (null),
    sessionStorage,
  );
  useHistoryListener((/** @type {{place?: typeof PLAY_PANEL} | null} */ state) => {
    const restoredPanel = state?.place ?? PLAY_PANEL;
    const topDialog = [...document.querySelectorAll("dialog")].findLast(({ open }) => open);
    if (topDialog) {
      // Back closes a dialog, and leaves the tab as it is.
      const isSamePanel = restoredPanel.panel === panelId && restoredPanel.subject === subjectId;
      if (!isSamePanel) history.pushState({ place: activePanel }, "");
      return topDialog.close();
    }
    if (restoredPanel.panel === "map" && restoredPanel.subject) openScene(restoredPanel.subject);
    setActivePanel(restoredPanel);
  });
  // On the page's first history entry, Back would leave the site instead of closing the dialog.
  useEffect(() => {
    if ((dialog.id || form) && !history.state?.place) history.pushState({ place: activePanel }, "");
  }, [dialog.id, form]);
  const readOnly = view.is_impersonating || view.viewer.seat_id === "screen";

  /** @type {TableContextValue["submitChoice"]} */
  async function submitChoice(choice) {
    if (readOnly) throw new ServerError({ message: "This view is read-only." });
    const { id = "", round = 0, turn = "" } = view.fight ?? {};
    if (turn === readiedAction?.actorId && choice.actor === turn) setReadiedAction(null);
    await connection.sendRequest("submit_choice", {
      choice: { real: readStorage(MANUAL_DICE_KEY, false), ...choice },
      turn: { fight_id: id, round, fighter_id: turn },
    });
  }

  /** @type {TableContextValue["takeOffer"]} */
  async function takeOffer(offer, values = {}) {
    const unsetFields = offer.fields.filter((field) => !(field.name in values));
    const refusal = Object.keys(values).length ? offer.wait_reason || offer.refusal : getRefusal(offer);
    if (readOnly || refusal || needsForm({ ...offer, fields: unsetFields })) {
      return setForm({ offer, values });
    }
    // The form would invite the user to send a stale command again.
    await submitChoice({ offer: offer.id, actor: offer.actor, values }).catch((error) =>
      error.isStale ? showErrorToast(error) : setForm({ offer, values, error }),
    );
  }

  /** @type {TableContextValue} */
  const table = {
    id: view.table.id,
    key: tableKey,
    connection,
    view,
    cards: view.roster.map((id) => view.cards[id]),
    readOnly,
    actorId,
    selectActor,
    targetId: target.actorId === actorId ? target.id : readiedAction?.actorId === actorId ? readiedAction.targetId : "",
    selectTarget: (id) => setTarget({ actorId, id }),
    readiedAction,
    setReadiedAction(action) {
      if (action) setTarget({ actorId: action.actorId, id: action.targetId });
      setReadiedAction(action);
    },
    sendRequest: connection.sendRequest,
    submitChoice,
    takeOffer,
    openOfferForm: (offer, values) => setForm({ offer, values }),
    panelId,
    subjectId,
    openedSceneId,
    showPanel(panelId, subjectId = "") {
      if (panelId === "map" && subjectId) openScene(subjectId);
      const { panel, subject } = history.state?.place ?? PLAY_PANEL;
      if (panel !== panelId || subject !== subjectId) history.pushState({ place: { panel: panelId, subject: subjectId } }, "");
      setActivePanel({ panel: panelId, subject: subjectId });
    },
    dialogId: dialog.id,
    dialogSubjectId: dialog.subjectId,
    openDialog: (id, subjectId = "") => setDialog({ id, subjectId }),
  };
  const closeForm = () => setForm(null);
  return html`<${TableContext.Provider} value=${table}>
    ${children}
    ${form &&
    html`<${Dialog} title=${form.offer.label.replace(/…$/, "")} onClose=${closeForm}>
      <${OfferForm} ...${form} offer=${findCurrentOffer(form.offer, view)} onDone=${closeForm} />
    <//>`}
  <//>`;
}

/**
 * Return the latest version of `offer` in `view`, or `offer` itself if it is no longer listed.
 * @param {OfferView} offer
 * @param {SeatedView} view
 */
function findCurrentOffer(offer, view) {
  /** @type {(OfferView[] | null | undefined)[]} */
  const offerLists = [offer.actor ? view.offers[offer.actor]?.offers : view.gm_offers, view.sheet?.offers, view.tools];
  return offerLists.flat().find((candidate) => candidate?.id === offer.id && candidate.actor === offer.actor) ?? offer;
}

/**
 * Return the id of the character whose offers are shown, and its setter. A manual selection lasts until the round or
 * the awaited character changes.
 * @param {SeatedView} view
 * @returns {[string, (id: string) => void]}
 */
function useActorSelection({ viewer, situation, fight, roster, solo }) {
  const [selection, setSelection] = useState({ id: "", turnKey: "" });
  const playableIds = viewer.gm ? roster : roster.filter((id) => viewer.controlled_ids.includes(id));
  const awaitedIds = viewer.gm ? [fight?.turn] : situation?.waiting.map((awaited) => awaited.character_id);
  const awaitedId = awaitedIds?.find((id) => id && playableIds.includes(id)) ?? "";
  const turnKey = `${fight?.round}/${awaitedId}`;
  const selectedId = playableIds.includes(selection.id) ? selection.id : "";
  const defaultId = awaitedId || (viewer.gm ? "" : selectedId || solo?.lead_id || (playableIds[0] ?? ""));
  return [(selection.turnKey === turnKey && selectedId) || defaultId, (id) => setSelection({ id, turnKey })];
}

/**
 * Return the id of the scene that the GM has opened, and its setter. It resets when the players' scene changes.
 * @param {SeatedView} view
 * @returns {[string, (id: string) => void]}
 */
function useOpenedScene({ table, scene_editor: sceneEditor }) {
  const shownId = sceneEditor?.shown_scene_id ?? "";
  const [opened, setOpened] = useStoredState(`scene.${table.id}`, { id: "", shownId }, sessionStorage);
  const isCurrent = opened.shownId === shownId;
  useEffect(() => {
    if (sceneEditor && !isCurrent) setOpened({ id: "", shownId });
  }, [isCurrent]);
  return [isCurrent ? opened.id : "", (id) => setOpened({ id, shownId })];
}
