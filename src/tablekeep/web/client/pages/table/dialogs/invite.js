// Invitation links, and revocation of seats and devices.

import { useEffect, useState } from "preact/hooks";

import { ConfirmButton, Dialog } from "../../../components/dialog.js";
import { FieldInput } from "../../../components/field_input.js";
import { showErrorToast } from "../../../components/toast.js";
import { getInputValue, html, joinClasses } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { CopyableLink } from "./copyable_link.js";
import { DiscordSettings } from "./discord_settings.js";
import { ReachPicker } from "./reach_picker.js";

/** @typedef {import("../../../api/protocol.js").InvitationLinks} InvitationLinks */
/** @typedef {import("../../../api/protocol.js").DeviceView} DeviceView */

const LOCK_FIELD = {
  kind: "toggle",
  label: "Lock the table",
  help: "Nobody new can take a seat. Your players still get in.",
  options: [],
};
const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {{onClose: () => void}} props */
export function InviteDialog({ onClose }) {
  const { view, sendRequest } = useTable();
  const [invitation, setInvitation] = useState(/** @type {InvitationLinks | null} */ (null));
  const [linkIndex, setLinkIndex] = useState(0);
  const [devices, setDevices] = useState(/** @type {DeviceView[]} */ ([]));
  const reloadData = () =>
    Promise.all([sendRequest("get_links").then(setInvitation), sendRequest("list_devices").then(setDevices)]).catch(
      showErrorToast,
    );
  const reloadAfter = (/** @type {Promise<unknown>} */ request) => request.then(reloadData, showErrorToast);
  useEffect(() => void reloadData(), [view.seats, view.seat_claims]);
  const link = invitation?.links[linkIndex] ?? invitation?.links[0];
  const players = view.seats.filter((seat) => seat.id !== "gm");

  return html`<${Dialog} title="Invite players" wide onClose=${onClose}>
    ${invitation &&
    link &&
    html`<div class="invitation">
      <div class="stack">
        <${ReachPicker} isReachable=${invitation.is_reachable} onChange=${reloadData} />
        ${invitation.is_reachable && html`<img class="qr" src=${link.invite_qr_code} alt="QR code of the players’ link" />`}
        <${CopyableLink} label="Players’ link" text=${link.invite} />
        ${invitation.links.length > 1 &&
        html`<label class="field">
          <span class="field-label">If phones cannot open it, try another address</span>
          <select
            value=${linkIndex}
            onChange=${(/** @type {Event} */ event) => setLinkIndex(Number(getInputValue(event)))}
          >
            ${invitation.links.map(
              ({ invite, source }, index) => html`<option value=${index}>${new URL(invite).host} (${source})</option>`,
            )}
          </select>
        </label>`}
      </div>
      <div class="stack">
        <h3>Seats</h3>
        ${!players.length && html`<p class="help">Nobody has joined yet.</p>`}
        <ul class="plain-list seats">
          ${players.map(
            ({ id, name, online }) => html`<li key=${id}>
              <div class="row">
                <b dir="auto">${name}</b>
                <small class=${joinClasses("grow presence", online && "online")}>
                  ${online ? "online" : "offline"}
                </small>
                ${id !== view.viewer.seat_id &&
                html`<${ConfirmButton}
                  class="small"
                  label="Revoke"
                  subject=${name}
                  title="Revoke ${name}’s seat?"
                  onConfirm=${() => reloadAfter(sendRequest("revoke_seat", { seat_id: id }))}
                >
                  All their devices are signed out, and the players’ link changes. Their characters stay, for you to play or give away.
                <//>`}
              </div>
              <details>
                <summary>Personal link and devices<span class="visually-hidden"> of ${name}</span></summary>
                <${CopyableLink} label="Opens ${name}’s seat. Send it only to them" text=${link.personal[id] ?? ""} />
                <${ConfirmButton}
                  class="small quiet"
                  label="Replace the link"
                  subject="of ${name}"
                  title="Replace ${name}’s personal link?"
                  onConfirm=${() => reloadAfter(sendRequest("revoke_personal_link", { seat_id: id }))}
                >
                  The old one stops working, and devices that came in by it are signed out.
                <//>
                ${devices
                  .filter((device) => device.seat_id === id)
                  .map(
                    (device) => html`<${DeviceRow}
                      key=${device.id}
                      device=${device}
                      owner=${name}
                      onSignOut=${() => reloadAfter(sendRequest("revoke_device", { device_id: device.id }))}
                    />`,
                  )}
              </details>
            </li>`,
          )}
        </ul>
        <${FieldInput}
          field=${LOCK_FIELD}
          value=${invitation.is_locked}
          onChange=${(/** @type {boolean} */ isLocked) => reloadAfter(sendRequest("set_lock", { is_locked: isLocked }))}
        />
        <h3>A television</h3>
        <${CopyableLink} label="Shared screen’s link" text=${link.screen} />
        <p class="help">It shows only what is public, and can do nothing.</p>
        <div class="row">
          <${ConfirmButton}
            class="small"
            label="Make new links"
            title="Make new links?"
            onConfirm=${() => reloadAfter(sendRequest("renew_links"))}
          >
            Both links stop working. Players keep their seats.
          <//>
        </div>
        <${DiscordSettings} />
      </div>
    </div>`}
  <//>`;
}

/** @param {{device: DeviceView, owner: string, onSignOut: () => void}} props */
function DeviceRow({ device, owner, onSignOut }) {
  const name = device.name || "A device";
  const since = device.created_at ? `, since ${DATE_FORMAT.format(device.created_at * 1000)}` : "";
  return html`<div class="row device">
    <small class="grow">${name}${since}${device.online && ", connected now"}</small>
    <${ConfirmButton}
      class="small quiet"
      label="Sign out"
      subject="${owner}’s ${name}"
      title="Sign this device out?"
      onConfirm=${onSignOut}
    >
      ${owner} keeps the seat and any other devices. The players’ link and their personal link change.
    <//>
  </div>`;
}
