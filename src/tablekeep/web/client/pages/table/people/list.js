import { IconButton } from "../../../components/icons.js";
import { Portrait } from "../../../components/portrait.js";
import { showErrorToast } from "../../../components/toast.js";
import { html } from "../../../lib/html.js";
import { useSubscription, useTable } from "../../../lib/table_context.js";
import { openPage } from "../journal/open_page.js";
import { JournalSection } from "../journal/section.js";

/** The NPCs that the party has met, in any scene. */
export function PeopleList() {
  const table = useTable();
  const { view, submitChoice } = table;
  useSubscription({ people: true });
  if (!view.people?.length) return null;
  const forgetPerson = (/** @type {string} */ person) => submitChoice({ offer: "forget-person", values: { person } }).catch(showErrorToast);
  return html`<${JournalSection} title="People met" icon="party">
    <ul class="plain-list people-list">
      ${view.people.map(
        ({ person, is_present: isPresent }) => html`<li key=${person.id}>
          <${Portrait} card=${person} />
          <div class="grow">
            <button class="quiet small" dir="auto" onClick=${() => openPage(table, `person:${person.name}`)}>${person.name}</button>
            <small dir="auto"> ${isPresent ? "Here" : person.scene_name && `Last seen: ${person.scene_name}`}</small>
            <p dir="auto">${person.description}</p>
          </div>
          ${view.viewer.gm && !isPresent && html`<${IconButton} icon="trash" label="Remove ${person.name} from the list" onClick=${() => forgetPerson(person.id)} />`}
        </li>`,
      )}
    </ul>
  <//>`;
}
