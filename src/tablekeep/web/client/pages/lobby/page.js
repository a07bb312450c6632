// The front page: the GM's tables, or the seats stored on a player's device.

import { useEffect, useState } from "preact/hooks";

import { fetchJson } from "../../api/http.js";
import { ConfirmButton, ErrorMessage } from "../../components/dialog.js";
import { DieFace } from "../../components/dice.js";
import { Icon } from "../../components/icons.js";
import { useLibrary } from "../../components/library.js";
import { PageLayout } from "../../components/page_layout.js";
import { html } from "../../lib/html.js";
import { getHostKey, getSeatCredentials } from "../../lib/local_storage.js";
import { formatRoute } from "../../lib/router.js";
import { LibraryButton } from "./library.js";
import { NewTableForm } from "./new_table.js";
import { TableAdmin } from "./table_admin.js";

/** @typedef {import("../../api/protocol.js").LobbyView} LobbyView */

const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const HERO_DICE = [
  { sides: 10, face: 7, tone: "bad" },
  { sides: 6, face: 5 },
  { sides: 20, face: 20, tone: "warn" },
];

export function LobbyPage() {
  const key = getHostKey();
  const [lobbyData, setLobbyData] = useState(/** @type {LobbyView | null} */ (null));
  const [error, setError] = useState(null);
  const library = useLibrary(lobbyData ? key : "");
  const loadLobbyData = () => fetchJson("GET api/tables", { key }).then(setLobbyData, setError);
  useEffect(() => {
    setError(null);
    if (key) loadLobbyData();
  }, [key]);
  const [isStopped, setIsStopped] = useState(false);
  const stopServer = () => fetchJson("POST api/stop", { key }).then(() => setIsStopped(true), setError);

  if (isStopped) {
    return html`<${PageLayout} title="Stopped" narrow>
      <h1>Tablekeep has stopped</h1>
      <p role="status">Everything is saved. You can close this page.</p>
    <//>`;
  }
  return html`<${PageLayout}>
    <div class="hero">
      <div>
        <h1>Pull up a chair</h1>
        <p class="muted">The rules done for you, and the exact odds on every button.</p>
      </div>
      <div class="hero-dice" aria-hidden="true">
        ${HERO_DICE.map((die) => html`<${DieFace} die=${die} />`)}
      </div>
    </div>
    <${ErrorMessage} error=${error} />
    ${key &&
    !error &&
    html`<a class="play-now" href="#play">
      <${Icon} name="d20" />
      <span class="grow"><b>Play now</b> <span>No group and no GM needed. The table runs the adventure.</span></span>
      <${Icon} name="forward" />
    </a>`}
    ${lobbyData && html`<${TableList} ...${lobbyData} />`}
    <${SeatList} />
    ${lobbyData && html`<${NewTableForm} games=${lobbyData.games} libraryEntries=${library.entries ?? []} />`}
    ${(!key || error) && html`<${GettingStarted} />`}
    ${lobbyData && html`<${TableAdmin} tables=${lobbyData.tables} onChange=${loadLobbyData}>
      <${LibraryButton} library=${library} games=${lobbyData.games} />
    <//>`}
    ${lobbyData &&
    html`<div class="row">
      <${ConfirmButton} label="Stop Tablekeep" title="Stop Tablekeep?" confirmLabel="Yes, stop it" onConfirm=${stopServer}>
        Every table is saved, and everyone is disconnected until you start it again.
      <//>
    </div>`}
    <p class="help">Tablekeep is unofficial. Each game belongs to its author, who has not endorsed it.</p>
  <//>`;
}

/** @param {LobbyView} props */
function TableList({ games, tables }) {
  const links = tables
    .filter((table) => !table.deleted)
    .map(({ id, name, game, played, fault }) => {
      const title = games.find((candidate) => candidate.name === game)?.title ?? game;
      const lastPlayedText = played ? `last played ${DATE_FORMAT.format(played * 1000)}` : "not played yet";
      return { href: formatRoute({ table: id }), name, description: fault || `${title} · ${lastPlayedText}` };
    });
  return html`<${TableLinks} title="Your tables" links=${links} />`;
}

function SeatList() {
  const joinedTables = Object.entries(getSeatCredentials()).filter(([, credentials]) => credentials.name);
  const links = joinedTables.map(([tableId, credentials]) => ({
    href: formatRoute({ table: tableId, player: "" }),
    name: credentials.table,
    description: `${credentials.game} · as ${credentials.name}`,
  }));
  return html`<${TableLinks} title="Your seats" links=${links} />`;
}

/** @param {{title: string, links: {href: string, name: string, description: string}[]}} props */
const TableLinks = ({ title, links }) =>
  links.length > 0 &&
  html`<section class="stack">
    <h2>${title}</h2>
    <div class="card-grid">
      ${links.map(
        ({ href, name, description }) => html`<a class="panel table-link" href=${href} key=${href}>
          <span class="grow"><b dir="auto">${name}</b> <small>${description}</small></span>
          <${Icon} name="forward" />
        </a>`,
      )}
    </div>
  </section>`;

const GettingStarted = () =>
  html`<div class="card-grid">
    <section class="panel stack">
      <h2>Here to play?</h2>
      <p>Scan your GM’s QR code, or open the link that they sent. You need no account.</p>
    </section>
    <section class="panel stack">
      <h2>Running the game?</h2>
      <p>Start Tablekeep again on its computer, which opens the GM’s link.</p>
    </section>
  </div>`;
