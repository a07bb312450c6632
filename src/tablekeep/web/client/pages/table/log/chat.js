import { IconButton } from "../../../components/icons.js";
import { html, joinClasses, makeInputHandler, makeSubmitHandler } from "../../../lib/html.js";
import { readStorage, useStoredState } from "../../../lib/local_storage.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { NotationError } from "./notation_error.js";

const SPEAKER_PREFIX = "npc:";
const COMMAND_PATTERN = /^\s*\/[a-z]+\s*/i;

/**
 * The text stays in the input until the server has acknowledged the message.
 * @param {{onSent: () => void}} props
 */
export function ChatForm({ onSent }) {
  const { id: tableId, view, cards, sendRequest, submitChoice } = useTable();
  const storageKey = `chat.${tableId}.${view.viewer.seat_id}`;
  const [text, setText] = useStoredState(`${storageKey}.text`, "", sessionStorage);
  const [mode, setMode] = useStoredState(`${storageKey}.to`, "", sessionStorage);
  const speakers = view.viewer.gm ? cards.filter((card) => card.npc && !card.hidden) : [];
  const speaker = speakers.find(({ id }) => SPEAKER_PREFIX + id === mode);
  const recipientId = mode.startsWith(SPEAKER_PREFIX) ? "" : mode;
  const { runAction, busy, error, clearError } = useAsyncAction();
  const otherSeats = view.seats.filter((seat) => seat.id !== view.viewer.seat_id);
  const command = text.match(COMMAND_PATTERN)?.[0] ?? "";
  const isWhisper = Boolean(recipientId) || /^\s*\/w/i.test(command);

  const updateText = (/** @type {string} */ newText) => {
    clearError();
    setText(newText);
  };
  const selectMode = (/** @type {string} */ newMode) => {
    setMode(newMode);
    if (speaker && view.speaker) runAction(() => submitChoice({ offer: "stop-speaking" }));
  };
  const sendMessage = () =>
    text.trim() &&
    runAction(async () => {
      const expectsPrivacy = isWhisper && !view.gm_reads_whispers;
      await (speaker && !command
        ? submitChoice({ offer: "speak", actor: speaker.id, values: { text } })
        : sendRequest("send_chat", { text, recipient_id: recipientId, expects_privacy: expectsPrivacy }));
      const currentText = readStorage(`${storageKey}.text`, "", sessionStorage);
      if (currentText.startsWith(text)) setText(currentText.slice(text.length));
      onSent();
    });

  return html`<form class=${joinClasses("chat", recipientId && "whisper")} onSubmit=${makeSubmitHandler(sendMessage)}>
    <${NotationError}
      error=${error}
      text=${text.slice(command.length)}
      onSuggestion=${(/** @type {string} */ suggestion) => updateText(command + suggestion)}
    />
    <div class="row">
      <input
        class="grow"
        aria-label="Message"
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        placeholder=${recipientId ? "Whisper…" : speaker ? `${speaker.name} says…` : "Say something, or /r 2d6"}
        value=${text}
        onInput=${makeInputHandler(updateText)}
      />
      <${IconButton} type="submit" icon="send" label="Send" class="primary square" aria-busy=${busy} />
    </div>
    <div class="row">
      <select aria-label="Who hears it" value=${speaker ? mode : recipientId} onChange=${makeInputHandler(selectMode)}>
        <option value="">To everyone</option>
        ${otherSeats.map(({ id, name }) => html`<option key=${id} value=${id}>Whisper to ${name}</option>`)}
        ${speakers.map(({ id, name }) => html`<option key=${id} value=${SPEAKER_PREFIX + id}>Speak as ${name}</option>`)}
        ${recipientId && !otherSeats.some(({ id }) => id === recipientId) &&
        html`<option value=${recipientId}>
          Whisper to a player who has left
        </option>`}
      </select>
      ${view.gm_reads_whispers && html`<small>The GM reads every whisper.</small>`}
    </div>
  </form>`;
}
