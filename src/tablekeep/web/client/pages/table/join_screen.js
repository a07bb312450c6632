// The screen for a device that has an invitation and no seat: join as a new player, or claim an existing seat.

import { useState } from "preact/hooks";

import { ErrorMessage } from "../../components/dialog.js";
import { PageLayout } from "../../components/page_layout.js";
import { html, makeInputHandler, makeSubmitHandler } from "../../lib/html.js";
import { useAsyncAction } from "../../lib/use_async_action.js";

/** @param {{connection: import("../../api/connection.js").Connection, view: import("../../api/protocol.js").JoinView}} props */
export function JoinScreen({ connection, view }) {
  const { table, claimable_seats: seats, claim_code: code } = view;
  const [name, setName] = useState("");
  const [claimedSeatId, setClaimedSeatId] = useState("");
  const { runAction, busy, error } = useAsyncAction();
  const joinTable = () => runAction(() => connection.sendRequest("join_table", { name }));
  const claimSeat = (/** @type {string} */ seatId) =>
    runAction(async () => {
      await connection.sendRequest("claim_seat", { seat_id: seatId });
      setClaimedSeatId(seatId);
    });

  const claimCodePanel = html`<div class="panel stack claim-code" role="status">
    <h2>Tell the GM this number</h2>
    <strong>${code}</strong>
    <p class="muted">You are in as soon as they say yes.</p>
    <button onClick=${() => claimSeat("")}>Cancel</button>
  </div>`;
  const joinForm = html`
    ${view.is_locked && html`<p class="note tone-warn">The GM has locked the table to new players.</p>`}
    <form class="panel stack" hidden=${view.is_locked} onSubmit=${makeSubmitHandler(joinTable)}>
      <label class="field">
        <span class="field-label">Your name</span>
        <input
          autofocus
          autocomplete="given-name"
          dir="auto"
          value=${name}
          onInput=${makeInputHandler(setName)}
        />
      </label>
      <${ErrorMessage} error=${error} />
      <button class="big primary" aria-busy=${busy}>Take a seat</button>
    </form>
    ${seats.length > 0 &&
    html`<div class="stack">
      <h2>Played here before?</h2>
      ${claimedSeatId &&
      html`<p class="note tone-warn" role="alert">The GM has not let you in. You can ask again.</p>`}
      <div class="row">
        ${seats.map((seat) => html`<button onClick=${() => claimSeat(seat.id)}>I am ${seat.name}</button>`)}
      </div>
    </div>`}
  `;
  return html`<${PageLayout} title=${table.name} narrow>
    <div class="welcome">
      <p class="eyebrow">You are invited to a game of ${table.game_title}</p>
      <h1>${table.name}</h1>
    </div>
    ${connection.status !== "open" &&
    html`<p class="note tone-bad" role="alert">Offline. Reconnecting…</p>`}
    ${code ? claimCodePanel : joinForm}
  <//>`;
}
