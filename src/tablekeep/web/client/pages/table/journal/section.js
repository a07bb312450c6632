import { useId } from "preact/hooks";

import { Icon } from "../../../components/icons.js";
import { html } from "../../../lib/html.js";

/** @typedef {import("../../../lib/html.js").Children} Children */

/** @param {{title: string, icon: string, children: Children}} props */
export function JournalSection({ title, icon, children }) {
  const headingId = useId();
  return html`<section class="panel stack" aria-labelledby=${headingId}>
    <div class="row space-between">
      <h2 id=${headingId}><${Icon} name=${icon} /> ${title}</h2>
    </div>
    ${children}
  </section>`;
}

/** @param {import("../../../api/protocol.js").OfferView[]} offers @param {string} offerType */
export const findOffer = (offers, offerType) => offers.find(({ id }) => id.split(":")[0] === offerType);

/**
 * Return the id of a page that the journal has gained since `previousView`.
 * @param {import("../../../api/protocol.js").SeatedView} previousView
 * @param {import("../../../api/connection.js").Connection} connection
 */
export function findNewPageId(previousView, connection) {
  const { journal } = /** @type {import("../../../api/protocol.js").SeatedView} */ (connection.view);
  return Object.keys(journal?.pages ?? {}).find((id) => !previousView.journal?.pages[id]);
}
