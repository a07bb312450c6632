// The form that makes a table post its public log to a Discord channel.

import { useEffect, useState } from "preact/hooks";

import { ErrorMessage } from "../../../components/dialog.js";
import { html, makeInputHandler, makeSubmitHandler } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";

export function DiscordSettings() {
  const { sendRequest } = useTable();
  const [status, setStatus] = useState({ is_enabled: false, error: "" });
  const [url, setUrl] = useState("");
  const { runAction, busy, error } = useAsyncAction();
  const configureWebhook = (/** @type {string | null} */ webhookUrl) =>
    runAction(async () => {
      setStatus(await sendRequest("configure_discord", { webhook_url: webhookUrl }));
      setUrl("");
    });
  useEffect(() => void configureWebhook(null), []);
  return html`<details open=${Boolean(status.error) || undefined}>
    <summary>Discord: ${status.is_enabled ? "on" : "off"}</summary>
    <form class="stack" onSubmit=${makeSubmitHandler(() => configureWebhook(url))}>
      <p class="help">Posts the log and chat that every player sees to a channel. Secrets and whispers are never posted.</p>
      ${!status.is_enabled &&
      html`<label class="field">
        <span class="field-label">The channel’s webhook URL</span>
        <input required autocomplete="off" value=${url} onInput=${makeInputHandler(setUrl)} />
      </label>`}
      <${ErrorMessage} error=${error ?? (status.error ? { message: status.error } : null)} />
      <button aria-busy=${busy}>${status.is_enabled ? "Stop posting" : "Start posting"}</button>
    </form>
  </details>`;
}
