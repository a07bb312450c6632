// The Play now page: choose a game, an adventure and a character, and open a table that is its own GM.

import { useEffect, useState } from "preact/hooks";

import { fetchJson } from "../../api/http.js";
import { ErrorMessage } from "../../components/dialog.js";
import { FieldInput } from "../../components/field_input.js";
import { PageLayout } from "../../components/page_layout.js";
import { html, makeSubmitHandler } from "../../lib/html.js";
import { getHostKey, useStoredState } from "../../lib/local_storage.js";
import { formatRoute } from "../../lib/router.js";
import { useAsyncAction } from "../../lib/use_async_action.js";
import { AdventurePicker, getDefaultSelection, makeChoiceField, storePendingSelection } from "./adventure_picker.js";

/** @typedef {import("../../api/protocol.js").SoloGame} SoloGame */
/** @typedef {import("../../api/protocol.js").CarriedCharacter} CarriedCharacter */

const BUILD_OPTION = { value: "build", label: "Build my own", help: "Or load a character file." };
const CARRY_OPTION = { value: "carry", label: "Carry one on", help: "From another table, rested, with all that they have won." };
const READY_MADE_PREFIX = "ready-made:";

export function PlayNowPage() {
  const [games, setGames] = useState(/** @type {SoloGame[]} */ ([]));
  const [error, setError] = useState(null);
  const [gameName, setGameName] = useStoredState("solo-game", "");
  useEffect(() => void fetchJson("GET api/solo", { key: getHostKey() }).then(setGames, setError), []);
  const game = games.find(({ name }) => name === gameName) ?? games[0];
  const gameField = makeChoiceField("Game", games.map(({ name, title }) => ({ value: name, label: title, help: "" })));
  return html`<${PageLayout} title="Play now" narrow>
    <h1>Play now</h1>
    <${ErrorMessage} error=${error} />
    ${!game && !error && html`<span class="loading" role="status">Loading…</span>`}
    ${game &&
    html`<div class="stack game-picker">
        <${FieldInput} field=${gameField} value=${game.name} onChange=${setGameName} />
        <p class="help">${game.blurb}</p>
      </div>
      <${SoloForm} key=${game.name} game=${game} />`}
  <//>`;
}

/** @param {{game: SoloGame}} props */
function SoloForm({ game }) {
  const [selection, setSelection] = useState(() => getDefaultSelection(game.choices));
  const readyMade = game.characters.map((option) => ({ ...option, value: READY_MADE_PREFIX + option.value }));
  const characterOptions = [...readyMade, BUILD_OPTION, ...(game.tables.length ? [CARRY_OPTION] : [])];
  const [character, setCharacter] = useState(characterOptions[0].value);
  const [carried, setCarried] = useState(/** @type {CarriedCharacter | null} */ (null));
  const { runAction, busy, error } = useAsyncAction();
  const isCarried = character === CARRY_OPTION.value;

  const openTable = () =>
    runAction(async () => {
      const readyMadeName = character.startsWith(READY_MADE_PREFIX) ? character.slice(READY_MADE_PREFIX.length) : "";
      const json = { game: game.name, ready_made: readyMadeName, carried: isCarried ? carried : null };
      const { id } = await fetchJson("POST api/solo", { key: getHostKey(), json });
      storePendingSelection(id, selection);
      // Back from the table leads to the lobby, so that it cannot lead to opening a second table.
      location.replace(formatRoute({ table: id }));
      if (character === BUILD_OPTION.value) history.pushState({ place: { panel: "builder", subject: "" } }, "");
    });

  return html`<form class="stack solo-form" onSubmit=${makeSubmitHandler(openTable)}>
    <${AdventurePicker} choices=${game.choices} selection=${selection} onChange=${setSelection} />
    <div class="stack option-cards">
      <${FieldInput} field=${makeChoiceField("Your character", characterOptions)} value=${character} onChange=${setCharacter} />
      ${isCarried && html`<${CarriedPicker} tables=${game.tables} carried=${carried} onChange=${setCarried} />`}
    </div>
    <p class="help">Companions fill out the party. Friends can join at any time.</p>
    <div class="stack start-bar">
      <${ErrorMessage} error=${error} />
      <button class="big primary" aria-busy=${busy} disabled=${isCarried && !carried}>Start</button>
    </div>
  </form>`;
}

/**
 * @param {object} props
 * @param {SoloGame["tables"]} props.tables
 * @param {CarriedCharacter | null} props.carried
 * @param {(carried: CarriedCharacter | null) => void} props.onChange
 */
function CarriedPicker({ tables, carried, onChange }) {
  const [tableId, setTableId] = useState(carried?.table_id ?? tables[0].value);
  const [party, setParty] = useState(/** @type {import("../../api/protocol.js").Option[] | null} */ (null));
  const [error, setError] = useState(null);
  const selectCharacter = (/** @type {string | undefined} */ id) => onChange(id ? { table_id: tableId, character_id: id } : null);
  useEffect(() => {
    let isCurrent = true;
    setParty(null);
    setError(null);
    onChange(null);
    fetchJson("GET api/tables/{table}/party", { path: { table: tableId }, key: getHostKey() }).then(
      (members) => {
        if (!isCurrent) return;
        setParty(members);
        selectCharacter(members[0]?.value);
      },
      (thrownError) => isCurrent && setError(thrownError),
    );
    return () => void (isCurrent = false);
  }, [tableId]);
  return html`
    <${FieldInput} field=${makeChoiceField("From the table", tables)} value=${tableId} onChange=${setTableId} />
    <${ErrorMessage} error=${error} />
    ${party?.length === 0 && html`<p class="note tone-warn">That table has no player’s character.</p>`}
    ${party?.length
      ? html`<${FieldInput} field=${makeChoiceField("Who", party)} value=${carried?.character_id ?? ""} onChange=${selectCharacter} />`
      : null}
  `;
}
