// Transient notifications, displayed above any open dialog.

import { useEffect, useState } from "preact/hooks";

import { html } from "../lib/html.js";

/** @typedef {{text: string, tone: import("../api/protocol.js").Tone}} Toast */

const TOAST_DURATION_MS = 5000;

/**
 * A stack of mounted outlets. A modal dialog covers the page, so each dialog mounts its own.
 * @type {((toast: Toast) => void)[]}
 */
const outlets = [];

/** @param {string} text @param {Toast["tone"]} [tone] */
export const showToast = (text, tone = "plain") => outlets.at(-1)?.({ text, tone });

/**
 * Suitable as a promise's rejection handler.
 * @param {Error} error
 */
export const showErrorToast = (error) => showToast(error.message, "bad");

export function ToastOutlet() {
  const [toast, setToast] = useState(/** @type {Toast | null} */ (null));
  useEffect(() => {
    outlets.push(setToast);
    return () => outlets.splice(outlets.indexOf(setToast), 1);
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setToast(null), TOAST_DURATION_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  return html`<div class="toasts" aria-live="polite">
    ${toast && html`<p class="toast tone-${toast.tone}">${toast.text}</p>`}
  </div>`;
}
