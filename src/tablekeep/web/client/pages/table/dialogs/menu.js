import { ConfirmButton, Dialog } from "../../../components/dialog.js";
import { FieldInput } from "../../../components/field_input.js";
import { Icon } from "../../../components/icons.js";
import { ThemeSwitch } from "../../../components/theme.js";
import { showErrorToast } from "../../../components/toast.js";
import { html } from "../../../lib/html.js";
import { MANUAL_DICE_KEY, useStoredState } from "../../../lib/local_storage.js";
import { useTable } from "../../../lib/table_context.js";
import { TurnAlertSettings } from "../play/turn_alerts.js";

const MANUAL_DICE_FIELD = {
  kind: "toggle",
  label: "I roll real dice",
  help: "You type in the faces when you act, and the log says so.",
  options: [],
};
const MANUAL_DEFENCE_FIELD = {
  kind: "toggle",
  label: "I roll my own defence too",
  help: "Whoever attacks you waits for your faces.",
  options: [],
};
const TAKE_GM_SEAT = {
  label: "Take the GM’s seat",
  title: "Take the GM’s seat?",
  confirmLabel: "Yes, I am the GM",
  children: "You will see every secret of the adventure, and run it yourself. You can hand the seat back.",
};
const LEAVE_GM_SEAT = {
  label: "Sit as a player",
  title: "Let the table be the GM?",
  confirmLabel: "Yes, I will play",
  children: "You sit as a player, and the table runs the adventure from here. You can take the seat back.",
};

/** @param {{onClose: () => void}} props */
export function MenuDialog({ onClose }) {
  const { view, readOnly, openDialog, connection, showPanel, submitChoice, sendRequest } = useTable();
  const [usesManualDice, setUsesManualDice] = useStoredState(MANUAL_DICE_KEY, false);
  const { gm } = view.viewer;
  const isHost = view.is_host && !readOnly;
  const switchSeat = () => {
    onClose();
    showPanel("play");
    sendRequest("switch_seat", { is_playing: gm }).catch(showErrorToast);
  };
  const setManualDefence = (/** @type {boolean} */ enabled) =>
    submitChoice({ offer: "real-defence", values: { enabled } }).catch(showErrorToast);
  const setManualDice = (/** @type {boolean} */ enabled) => {
    setUsesManualDice(enabled);
    if (!enabled && view.rolls_own_defence && !readOnly) void setManualDefence(false);
  };
  const viewableSeats = [...view.seats.slice(1), { id: "screen", name: "Shared screen" }];
  const viewAsSeat = (/** @type {string} */ seatId) => {
    onClose();
    showPanel("play");
    connection.viewAsSeat(seatId);
  };
  const openRules = () => {
    onClose();
    showPanel("rules");
  };
  /** @param {string} icon @param {string} label @param {string} dialogId */
  const renderDialogButton = (icon, label, dialogId) =>
    html`<button onClick=${() => openDialog(dialogId)}><${Icon} name=${icon} />${label}</button>`;
  /** @param {string} icon @param {string} label @param {string} href */
  const renderNewTabLink = (icon, label, href) =>
    html`<a class="button" href=${href} target="_blank"><${Icon} name=${icon} />${label}</a>`;

  return html`<${Dialog} title="Menu" onClose=${onClose}>
    <div class="row">
      <button onClick=${openRules}><${Icon} name="book" />Rules</button>
      ${isHost && renderDialogButton("invite", "Invite and seats", "invite")}
      ${gm && view.history?.undo && renderDialogButton("pencil", "Amend the last action", "amend")}
      ${!gm && !readOnly && renderDialogButton("plus", "Add a character", "tools")}
      ${!gm && !readOnly && renderDialogButton("copy", "My link", "personal-link")}
      ${isHost && html`<${ConfirmButton} ...${gm ? LEAVE_GM_SEAT : TAKE_GM_SEAT} onConfirm=${switchSeat} />`}
    </div>
    <${FieldInput} field=${MANUAL_DICE_FIELD} value=${usesManualDice} onChange=${setManualDice} />
    ${!gm &&
    !readOnly &&
    (usesManualDice || view.rolls_own_defence) &&
    html`<${FieldInput} field=${MANUAL_DEFENCE_FIELD} value=${view.rolls_own_defence} onChange=${setManualDefence} />`}
    <${TurnAlertSettings} />
    <div class="row space-between"><span class="field-label">Light or dark</span><${ThemeSwitch} /></div>
    ${gm &&
    html`<div class="field" role="group" aria-label="View the table as">
      <span class="field-label">View the table as</span>
      <div class="row">
        ${viewableSeats.map(
          ({ id, name }) => html`<button onClick=${() => viewAsSeat(id)}>
            <${Icon} name="eye" />${name}
          </button>`,
        )}
      </div>
    </div>`}
    <div class="field">
      <span class="field-label">Away from the table</span>
      <div class="row">
        ${renderNewTabLink("chart", "Odds", "#odds=")}
        ${gm && renderNewTabLink("flask", "Lab", "#lab")}
        <a class="button" href="#"><${Icon} name="home" />All tables</a>
      </div>
    </div>
  <//>`;
}
