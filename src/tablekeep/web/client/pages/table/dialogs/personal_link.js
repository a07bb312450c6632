// A player's own link, which opens their seat on any device.

import { useEffect, useState } from "preact/hooks";

import { ConfirmButton, Dialog, ErrorMessage } from "../../../components/dialog.js";
import { html } from "../../../lib/html.js";
import { formatRoute } from "../../../lib/router.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { useResponse } from "../../../lib/use_response.js";
import { CopyableLink } from "./copyable_link.js";
import { ReachPicker } from "./reach_picker.js";

/** @param {{onClose: () => void}} props */
export function PersonalLinkDialog({ onClose }) {
  const { id, key, view, sendRequest } = useTable();
  const [personalKey, setPersonalKey] = useState("");
  const { runAction, error } = useAsyncAction();
  const fetchKey = async () => setPersonalKey(await sendRequest("get_personal_key"));
  useEffect(() => void runAction(fetchKey), []);
  // The host's own address may be one that a phone cannot open.
  const [reloadCount, setReloadCount] = useState(0);
  const { value: invitation } = useResponse(view.is_host && (() => sendRequest("get_links")), [personalKey, reloadCount]);
  const hostLinks = invitation?.links[0];
  const link = hostLinks?.personal[view.viewer.seat_id] ?? new URL(formatRoute({ table: id, seat: personalKey }), location.href).href;
  return html`<${Dialog} title="Your personal link" onClose=${onClose}>
    <p>Keep it in your notes. It opens your seat on a new phone, or after your browser has forgotten it.</p>
    <${ErrorMessage} error=${error} />
    ${invitation &&
    html`<${ReachPicker} isReachable=${invitation.is_reachable} onChange=${() => setReloadCount((count) => count + 1)} />
      ${invitation.is_reachable && html`<img class="qr" src=${hostLinks?.own_qr_code} alt="QR code of your link" />`}`}
    ${personalKey && html`<${CopyableLink} label="Whoever has it can play as you" text=${link} />`}
    ${personalKey === key
      ? html`<p class="help">This device came in by that link. If someone else has it, ask the GM to replace it.</p>`
      : html`<div class="row">
          <${ConfirmButton}
            class="small"
            label="Replace the link"
            title="Replace your personal link?"
            onConfirm=${() => runAction(() => sendRequest("revoke_personal_link").then(fetchKey))}
          >
            The old one stops working, and devices that came in by it are signed out.
          <//>
        </div>`}
  <//>`;
}
