import { Icon } from "../../../components/icons.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { RichText } from "../journal/rich_text.js";

/**
 * A character's public description and, for the GM, the secrets.
 * @param {{sheet: import("../../../api/protocol.js").SheetView}} props
 */
export function Profile({ sheet: { card, profile } }) {
  const { openOfferForm } = useTable();
  if (!profile) return null;
  const { description, secrets, edit_offer: editOffer } = profile;
  if (!description && !secrets && !(editOffer && card.npc)) return null;
  return html`<section class="panel stack" aria-label="Description">
    ${description && html`<${RichText} text=${description} />`}
    ${secrets && html`<div class="note tone-magic"><h2 class="eyebrow">Secrets</h2><${RichText} text=${secrets} hasLeadIns isPrivate /></div>`}
    ${editOffer &&
    html`<div class="row"><button class="small" onClick=${() => openOfferForm(editOffer)}><${Icon} name="pencil" />${editOffer.label}</button></div>`}
  </section>`;
}
