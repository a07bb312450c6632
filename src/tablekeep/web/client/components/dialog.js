import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

import { html, joinClasses } from "../lib/html.js";
import { IconButton } from "./icons.js";
import { ToastOutlet } from "./toast.js";

/**
 * A modal dialog that is open while it is mounted. On a phone it is a bottom sheet.
 * @param {object} props
 * @param {string} props.title
 * @param {() => void} props.onClose
 * @param {boolean} [props.wide]
 * @param {import("../lib/html.js").Children} props.children
 */
export function Dialog({ title, onClose, wide = false, children }) {
  const dialogRef = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const headingId = useId();
  useLayoutEffect(() => {
    const dialog = dialogRef.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  // Events from a nested dialog or a file picker also reach this handler.
  const handleClose = (/** @type {Event} */ event) => event.target === dialogRef.current && onClose();
  return html`<dialog
    ref=${dialogRef}
    class=${joinClasses("dialog", wide && "wide")}
    aria-labelledby=${headingId}
    onClose=${handleClose}
  >
    <div class="dialog-header">
      <h2 id=${headingId}>${title}</h2>
      <${IconButton} icon="close" label="Close" onClick=${onClose} />
    </div>
    <div class="dialog-body">${children}</div>
    <${ToastOutlet} />
  </dialog>`;
}

/**
 * Asks for confirmation of an action that is hard to reverse. `children` describe its effect.
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.confirmLabel
 * @param {() => void} props.onConfirm
 * @param {() => void} props.onClose
 * @param {import("../lib/html.js").Children} props.children
 */
function ConfirmDialog({ title, confirmLabel, onConfirm, onClose, children }) {
  const handleClick = () => {
    onClose();
    onConfirm();
  };
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <p>${children}</p>
    <div class="row">
      <button class="danger grow" onClick=${handleClick}>${confirmLabel}</button>
      <button class="grow" onClick=${onClose}>Cancel</button>
    </div>
  <//>`;
}

/**
 * A button that opens a `ConfirmDialog`.
 * @param {object} props
 * @param {string} props.label
 * @param {string} [props.subject] The action's target, for screen readers.
 * @param {string} [props.class]
 * @param {string} [props.confirmLabel]
 * @param {string} props.title
 * @param {() => void} props.onConfirm
 * @param {import("../lib/html.js").Children} props.children
 */
export function ConfirmButton({ label, subject = "", class: className, ...dialogProps }) {
  const [isOpen, setIsOpen] = useState(false);
  return html`
    <button class=${className} onClick=${() => setIsOpen(true)}>
      ${label}<span class="visually-hidden"> ${subject}</span>
    </button>
    ${isOpen &&
    html`<${ConfirmDialog}
      confirmLabel="Yes, ${label.toLowerCase()}"
      onClose=${() => setIsOpen(false)}
      ...${dialogProps}
    />`}
  `;
}

/**
 * Renders nothing without an `error`.
 * @param {{error?: {message: string} | null}} props
 */
export const ErrorMessage = ({ error }) =>
  error ? html`<p class="note tone-bad" role="alert">${error.message}</p>` : null;
