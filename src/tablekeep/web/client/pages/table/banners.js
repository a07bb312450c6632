// Status banners that are visible on every tab.

import { Icon } from "../../components/icons.js";
import { showErrorToast } from "../../components/toast.js";
import { html } from "../../lib/html.js";
import { useTable } from "../../lib/table_context.js";

export function Banners() {
  const { view, connection, sendRequest } = useTable();
  const getSeatName = (/** @type {string} */ id) => view.seats.find((seat) => seat.id === id)?.name;
  /** @param {string} code @param {boolean} isApproved */
  const resolveClaim = (code, isApproved, replacesDevices = false) =>
    sendRequest("resolve_claim", { code, is_approved: isApproved, replaces_devices: replacesDevices }).catch(
      showErrorToast,
    );

  return html`<div class="banners" aria-live="assertive">
    ${connection.status === "offline" &&
    html`<div class="banner tone-bad">
      <p><b>Offline.</b> Reconnecting… What you do now is sent when the table is back.</p>
    </div>`}
    ${view.error &&
    html`<div class="banner tone-bad">
      <p><b>The table cannot be shown.</b> ${view.error} The GM can undo the last action.</p>
    </div>`}
    ${view.is_impersonating &&
    html`<div class="banner tone-magic">
      <p><${Icon} name="eye" /> You are viewing the table as <b>${view.viewer.name}</b>.</p>
      <button class="small" onClick=${() => connection.viewAsSeat("")}>Back to the GM’s view</button>
    </div>`}
    ${view.seat_claims.map(
      ({ code, seat_id: seatId }) => html`<div class="banner tone-warn" key=${code}>
        <p>A new device asks for <b>${getSeatName(seatId)}</b>’s seat. Does their screen show <b>${code}</b>?</p>
        <button class="small primary" onClick=${() => resolveClaim(code, true)}>Let them in</button>
        <button class="small" onClick=${() => resolveClaim(code, true, true)}>Replace their old device</button>
        <button class="small" onClick=${() => resolveClaim(code, false)}>Refuse</button>
      </div>`,
    )}
  </div>`;
}
