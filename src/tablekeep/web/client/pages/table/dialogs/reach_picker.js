// The host's choice of who can reach the server: this computer, its network or the internet.

import { useEffect, useState } from "preact/hooks";

import { fetchJson } from "../../../api/http.js";
import { ErrorMessage } from "../../../components/dialog.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";

/** @typedef {import("../../../api/protocol.js").ReachStatus} ReachStatus */

const POLL_INTERVAL_MS = 1000;
const TROUBLESHOOTING_DELAY_MS = 60_000;
/** @type {[ReachStatus["reach"], string][]} */
const REACHES = [
  ["computer", "This computer"],
  ["network", "This network"],
  ["internet", "The internet"],
];

/**
 * `onChange` is called when the players' addresses may have changed.
 * @param {{isReachable: boolean, onChange: () => void}} props
 */
export function ReachPicker({ isReachable, onChange }) {
  const { key } = useTable();
  const [status, setStatus] = useState(/** @type {ReachStatus | null} */ (null));
  const [isConfirming, setIsConfirming] = useState(false);
  const { runAction, busy, error } = useAsyncAction();
  useEffect(() => {
    const fetchStatus = () => fetchJson("GET api/reach", { key }).then(setStatus, () => {});
    fetchStatus();
    // The tunnel's address arrives later, and changes whenever the tunnel restarts.
    const timer = status?.reach === "internet" ? setInterval(fetchStatus, POLL_INTERVAL_MS) : 0;
    return () => clearInterval(timer);
  }, [status?.reach]);
  useEffect(() => void onChange(), [status?.reach, status?.tunnel_url]);
  if (!status) return null;

  const setReach = (/** @type {ReachStatus["reach"]} */ reach) => {
    setIsConfirming(false);
    runAction(async () => setStatus(await fetchJson("PUT api/reach", { key, json: { reach } })));
  };
  const selectReach = (/** @type {ReachStatus["reach"]} */ reach) =>
    reach === "internet" && status.reach !== reach ? setIsConfirming(true) : setReach(reach);
  return html`
    <div class="field" role="group" aria-label="Who can join" aria-busy=${busy}>
      <span class="field-label">Who can join</span>
      <div class="reach-options">
        ${REACHES.map(
          ([reach, label]) =>
            html`<button class="small" aria-pressed=${reach === status.reach} onClick=${() => selectReach(reach)}>${label}</button>`,
        )}
      </div>
    </div>
    <${ErrorMessage} error=${error} />
    ${isConfirming
      ? html`<div class="note tone-warn stack">
          <p>Your players’ traffic will pass through Cloudflare, which can read it. You need no account.</p>
          <p>The address is new each time, so send returning players their personal link.</p>
          <button class="primary" onClick=${() => setReach("internet")}>Open the tunnel</button>
        </div>`
      : html`<${ReachAdvice} key=${status.reach} status=${status} isReachable=${isReachable} />`}
  `;
}

/** @param {{status: ReachStatus, isReachable: boolean}} props */
function ReachAdvice({ status, isReachable }) {
  const hasPlayer = useTable().view.seats.some((seat) => seat.online && seat.id !== "gm");
  const [hasWaited, setHasWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasWaited(true), TROUBLESHOOTING_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  if (status.reach === "computer") {
    return !isReachable && html`<p class="note">Only this computer can join. Choose <b>This network</b> for phones on your Wi-Fi.</p>`;
  }
  if (status.reach === "internet") {
    const progress = status.tunnel_error ? `The tunnel is down, and will be tried again. ${status.tunnel_error}` : "Opening the tunnel…";
    return html`<p class=${status.tunnel_url ? "help" : "note"} role="status">
      ${status.tunnel_url ? "The tunnel is open. A new address can take a minute to work." : progress}
    </p>`;
  }
  if (!isReachable) return html`<p class="note tone-warn">This computer is on no network. Join the players’ Wi-Fi, and open Invite again.</p>`;
  return html`<details open=${hasWaited && !hasPlayer}>
    <summary>No phone arriving?</summary>
    <ul class="help">
      <li>Put the phone on the same Wi-Fi as this computer, not on mobile data or a VPN.</li>
      <li>Let Python through this computer’s firewall. On Windows, set the network to Private.</li>
      <li>Guest, hotel and campus Wi-Fi keep devices apart. Use a phone’s hotspot, or choose <b>The internet</b>.</li>
    </ul>
  </details>`;
}
