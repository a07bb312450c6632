import { useState } from "preact/hooks";

import { fetchJson } from "../../api/http.js";
import { ErrorMessage } from "../../components/dialog.js";
import { FieldInput, FieldList } from "../../components/field_input.js";
import { html, makeInputHandler, makeSubmitHandler } from "../../lib/html.js";
import { getHostKey } from "../../lib/local_storage.js";
import { formatRoute } from "../../lib/router.js";
import { useAsyncAction } from "../../lib/use_async_action.js";

/** @typedef {import("../../api/protocol.js").GameSummary} GameSummary */

/**
 * @param {import("../../api/protocol.js").LibraryEntry[]} entries
 * @returns {import("../../api/protocol.js").Field}
 */
const makeLibraryField = (entries) => ({
  ...{ kind: "many", name: "library", label: "Add from the library", default: [], help: "", rule: "" },
  ...{ low: 0, high: 0, tucked: false, required: false },
  options: entries.map(({ id, name, summary }) => ({ value: id, label: name, help: summary })),
});

/** @param {{games: GameSummary[], libraryEntries: import("../../api/protocol.js").LibraryEntry[]}} props */
export function NewTableForm({ games, libraryEntries }) {
  const [game, setGame] = useState(games[0]);
  const [name, setName] = useState("");
  const [options, setOptions] = useState({});
  const [selectedIds, setSelectedIds] = useState(/** @type {string[]} */ ([]));
  const gameEntries = libraryEntries.filter((entry) => entry.game === game.name);
  const { runAction, busy, error } = useAsyncAction();
  const defaultName = `Our ${game.title} table`;

  const selectGame = (/** @type {GameSummary} */ selectedGame) => {
    setGame(selectedGame);
    setOptions({});
  };
  const createTable = () =>
    runAction(async () => {
      const libraryIds = gameEntries.map((entry) => entry.id).filter((id) => selectedIds.includes(id));
      const json = { game: game.name, name: name.trim() || defaultName, options, library_ids: libraryIds };
      const { id } = await fetchJson("POST api/tables", { key: getHostKey(), json });
      location.hash = formatRoute({ table: id });
    });

  return html`<form class="stack" onSubmit=${makeSubmitHandler(createTable)}>
    <h2>Start a new table</h2>
    <div class="card-grid" role="radiogroup" aria-label="Game">
      ${games.map(
        (candidate) => html`<label class="panel game-option" key=${candidate.name}>
          <span class="row space-between">
            <b>${candidate.title}</b>
            <input type="radio" name="game" checked=${candidate === game} onChange=${() => selectGame(candidate)} />
          </span>
          <span class="grow">${candidate.blurb}</span>
          <small>By ${candidate.credit}</small>
        </label>`,
      )}
    </div>
    <div class="panel stack new-table">
      <label class="field">
        <span class="field-label">The table’s name</span>
        <input
          dir="auto"
          placeholder=${defaultName}
          value=${name}
          onInput=${makeInputHandler(setName)}
        />
      </label>
      ${gameEntries.length > 0 &&
      html`<${FieldInput} field=${makeLibraryField(gameEntries)} value=${selectedIds} onChange=${setSelectedIds} />`}
      ${game.options.length > 0 &&
      html`<details>
        <summary>Options, which you can change later</summary>
        <${FieldList} fields=${game.options} values=${options} onChange=${setOptions} game=${game.name} />
      </details>`}
      <${ErrorMessage} error=${error} />
      <div class="row">
        <button class="big primary" aria-busy=${busy}>Open the table</button>
        <a class="button quiet" href=${formatRoute({ rules: game.name })}>Read ${game.title}’s rules</a>
      </div>
    </div>
  </form>`;
}
