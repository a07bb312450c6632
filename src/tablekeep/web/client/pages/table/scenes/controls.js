// The buttons, rows and sections that the Scene tab is made of.

import { useState } from "preact/hooks";

import { Dialog } from "../../../components/dialog.js";
import { Icon, IconButton } from "../../../components/icons.js";
import { OfferForm } from "../../../components/offer_form.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";

/** @typedef {import("../../../lib/html.js").Children} Children */
/** @typedef {import("../../../api/protocol.js").PreparationView} PreparationView */

/**
 * A button for one of the Scene tab's offers. It renders nothing if the offer is not listed. With `icon` and
 * `subject`, it shows only the icon. With `onDone`, it owns the form and reports when that has been submitted.
 * @param {{id: string, label?: string, icon?: string, subject?: string, class?: string, onDone?: (before: PreparationView, after: PreparationView) => void}} props
 */
export function PreparationButton({ id, label, icon, subject, class: className = "small", onDone }) {
  const { view, takeOffer, connection } = useTable();
  const [initialView, setInitialView] = useState(/** @type {PreparationView | null} */ (null));
  const offer = view.preparation?.offers[id];
  if (!offer) return null;
  const handleClick = () => {
    if (onDone) setInitialView(view.preparation ?? null);
    else takeOffer(offer);
  };
  const handleDone = () => {
    const currentView = connection.seatedView?.preparation;
    setInitialView(null);
    if (initialView && currentView) onDone?.(initialView, currentView);
  };
  return html`
    ${icon && subject
      ? html`<${IconButton} icon=${icon} label="${label ?? offer.label}: ${subject}" class="quiet" onClick=${handleClick} />`
      : html`<button class=${className} data-offer=${id} onClick=${handleClick}>
          ${icon && html`<${Icon} name=${icon} />`}${label ?? offer.label}
        </button>`}
    ${initialView &&
    html`<${Dialog} title=${offer.label} onClose=${() => setInitialView(null)}>
      <${OfferForm} offer=${offer} onDone=${handleDone} />
    <//>`}
  `;
}

/**
 * A button that opens a dialog of secondary actions. Clicking any button in it closes it.
 * @param {{title: string, children: Children}} props
 */
export function MoreActions({ title, children }) {
  const [isOpen, setIsOpen] = useState(false);
  const handleClick = (/** @type {MouseEvent} */ event) =>
    /** @type {HTMLElement} */ (event.target).closest("button") && setIsOpen(false);
  return html`
    <button class="small quiet" aria-label="More actions" onClick=${() => setIsOpen(true)}>More…</button>
    ${isOpen &&
    html`<${Dialog} title=${title} onClose=${() => setIsOpen(false)}>
      <div class="scene-actions" onClick=${handleClick}>${children}</div>
    <//>`}
  `;
}

/** @param {{title: string, actions?: Children, children?: Children}} props */
export const Section = ({ title, actions, children }) =>
  html`<section class="scene-section" aria-label=${title}>
    <header>
      <h3>${title}</h3>
      <div class="row tight">${actions}</div>
    </header>
    ${children}
  </section>`;

/** @param {{name: Children, detail?: Children, leading?: Children, children?: Children}} props */
export const ItemRow = ({ name, detail, leading, children }) =>
  html`<li class="scene-item">
    ${leading}
    <div class="scene-item-text"><b dir="auto">${name}</b>${detail && html`<small dir="auto">${detail}</small>`}</div>
    ${children}
  </li>`;

/**
 * Return the id of the first of `after` that is not in `before`, or "".
 * @param {{id: string}[]} before
 * @param {{id: string}[]} after
 */
export const findAddedId = (before, after) => after.find(({ id }) => !before.some((old) => old.id === id))?.id ?? "";
