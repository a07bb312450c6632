import { useId, useRef } from "preact/hooks";

import { Icon } from "../../../components/icons.js";
import { showToast } from "../../../components/toast.js";
import { html } from "../../../lib/html.js";

/** @param {{label: string, text: string}} props */
export function CopyableLink({ label, text }) {
  const id = useId();
  const inputRef = useRef(/** @type {HTMLInputElement | null} */ (null));
  const copyLink = () => {
    inputRef.current?.select();
    // `navigator.clipboard` is unavailable over plain HTTP.
    if (document.execCommand("copy")) showToast("Copied.", "good");
    else showToast("The link is selected. Copy it from there.");
  };
  return html`<div class="field">
    <label class="field-label" for=${id}>${label}</label>
    <div class="row">
      <input id=${id} ref=${inputRef} class="grow" readonly value=${text} />
      <button onClick=${copyLink}><${Icon} name="copy" />Copy<span class="visually-hidden"> ${label}</span></button>
    </div>
  </div>`;
}
