// The Scene tab's list of a scene's events.

import { useState } from "preact/hooks";

import { Dialog } from "../../../components/dialog.js";
import { Icon, IconButton } from "../../../components/icons.js";
import { html } from "../../../lib/html.js";
import { lazyComponent } from "../../../lib/lazy.js";
import { ItemRow, PreparationButton, Section } from "./controls.js";

const EventForm = lazyComponent(() => import("./event_form.js").then((module) => module.EventForm), "pages/table/scenes/events.css");

/** @param {{details: import("../../../api/protocol.js").SceneDetailsView}} props */
export function EventsSection({ details: { id, events } }) {
  const [editedId, setEditedId] = useState(/** @type {string | null} */ (null));
  const closeForm = () => setEditedId(null);
  const addButton = html`<button class="small" onClick=${() => setEditedId("")}><${Icon} name="plus" />Event</button>`;
  return html`<${Section} title="Events" actions=${addButton}>
      ${!events.length && html`<p class="help">Choices, traps, dialogue and endings, to run with one tap or with no GM.</p>`}
      <ul class="scene-items">
        ${events.map(
          (row) => html`<${ItemRow}
            key=${row.id}
            name=${html`${row.name}${row.has_fired && html` <small>(has happened)</small>`}`}
            detail=${html`<span class="event-summary">${row.summary}</span>${row.problem && html`<span class="event-problem">${row.problem}</span>`}`}
          >
            <${IconButton} icon="pencil" label="Edit: ${row.name}" class="quiet" onClick=${() => setEditedId(row.id)} />
            <${PreparationButton} id="delete-event:${id}:${row.id}" icon="trash" subject=${row.name} />
          <//>`,
        )}
      </ul>
    <//>
    ${editedId !== null &&
    html`<${Dialog} title=${editedId ? "Edit the event" : "New event"} onClose=${closeForm}>
      <${EventForm} eventId=${editedId} onDone=${closeForm} />
    <//>`}`;
}
