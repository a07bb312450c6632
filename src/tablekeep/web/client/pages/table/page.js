// The table page: selects an access key, connects, and renders the screen for the connection's state.

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

import { Connection } from "../../api/connection.js";
import { PageLayout } from "../../components/page_layout.js";
import { showErrorToast } from "../../components/toast.js";
import { html } from "../../lib/html.js";
import {
  generateRandomKey,
  getHostKey,
  getSeatCredentials,
  IS_STORAGE_PERSISTENT,
  storeSeatCredentials,
} from "../../lib/local_storage.js";
import { replaceRoute } from "../../lib/router.js";
import { JoinScreen } from "./join_screen.js";
import { TableLayout } from "./layout.js";
import { TableProvider } from "./provider.js";

/** @param {{route: URLSearchParams}} props */
export function TablePage({ route }) {
  const handshake = useMemo(() => buildHandshake(route), [route]);
  if (!handshake.key) {
    const reason = IS_STORAGE_PERSISTENT
      ? "This device has no seat here. Open your personal link, or ask the GM for one."
      : "This browser blocks storage, so it forgets your key. Open your link again, or allow cookies for this site.";
    return html`<${ConnectionClosedPage} reason=${reason} />`;
  }
  return html`<${ConnectedTable} key=${JSON.stringify(handshake)} handshake=${handshake} />`;
}

/**
 * Return the handshake fields for `route`. An invitation or a personal link selects a player's key even if the device
 * has the host key. Only a player's handshake has `invite`, which is "" for a personal link.
 * @param {URLSearchParams} route
 */
function buildHandshake(route) {
  const table = route.get("table") ?? "";
  const screenKey = route.get("screen");
  if (screenKey) return { table, key: screenKey };
  const personalKey = route.get("seat");
  if (personalKey) return { table, key: personalKey, invite: "" };
  const invite = route.get("invite");
  if (invite) storeSeatCredentials(table, { ...(getSeatCredentials()[table] ?? { key: generateRandomKey() }), invite });
  const credentials = getSeatCredentials()[table];
  if (getHostKey() && !invite && !route.has("player")) return { table, key: getHostKey() };
  return { table, key: credentials?.key ?? "", invite: credentials?.invite };
}

/** @param {{handshake: import("../../api/connection.js").Credentials}} props */
function ConnectedTable({ handshake }) {
  const [connection] = useState(() => new Connection(handshake));
  const [, rerender] = useState({});
  useLayoutEffect(() => {
    connection.addListener(() => rerender({}));
    return () => connection.close();
  }, []);
  const { seatedView: view, closeReason, status } = connection;

  useEffect(() => {
    if (handshake.invite === undefined || !view) return;
    const seatDetails = { table: view.table.name, game: view.table.game_title, name: view.viewer.name };
    // Keep the key after the connection closes, because a deleted table can be restored.
    storeSeatCredentials(handshake.table, {
      key: handshake.key,
      invite: handshake.invite,
      ...(closeReason ? {} : seatDetails),
    });
    // In the address bar, a personal link could be shared as an invitation. It is there only if a reload needs it.
    if (IS_STORAGE_PERSISTENT) {
      if (getHostKey() || !handshake.invite) replaceRoute({ table: handshake.table, player: "" });
    } else if (!closeReason) {
      connection.sendRequest("get_personal_key").then((seat) => replaceRoute({ table: handshake.table, seat }), showErrorToast);
    }
  }, [view?.viewer.name, view?.table.name, closeReason]);

  if (closeReason) return html`<${ConnectionClosedPage} reason=${closeReason} />`;
  if (view) {
    return html`<${TableProvider} connection=${connection} view=${view} tableKey=${handshake.key}>
      <${TableLayout} />
    <//>`;
  }
  if (connection.view) return html`<${JoinScreen} connection=${connection} view=${connection.view} />`;
  if (status === "connecting") return html`<span class="loading" role="status">Opening the table…</span>`;
  const advice = "Still trying. Is Tablekeep running, and are you on the same Wi-Fi as the GM?";
  return html`<${ConnectionClosedPage} title="The table cannot be reached" reason=${advice} />`;
}

/** @param {{title?: string, reason: string}} props */
const ConnectionClosedPage = ({ title = "The door is shut", reason }) =>
  html`<${PageLayout} title=${title} narrow>
    <div class="panel stack">
      <h1>${title}</h1>
      <p role="alert">${reason}</p>
      <div class="row"><button onClick=${() => location.reload()}>Try again</button></div>
    </div>
  <//>`;
