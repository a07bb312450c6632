import { useState } from "preact/hooks";

import { IconButton } from "../../../components/icons.js";
import { Portrait } from "../../../components/portrait.js";
import { showErrorToast } from "../../../components/toast.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { ScenePicture } from "../play/scene_text.js";

/**
 * The portrait and last words of the NPC as whom the GM speaks. A player closes it until the next words, and the GM
 * for everyone.
 * @param {{speaker: import("../../../api/protocol.js").SpeakerView}} props
 */
export function Speaker({ speaker }) {
  const { view, submitChoice } = useTable();
  const [closedText, setClosedText] = useState("");
  if (closedText === speaker.text) return null;
  const closeSpeaker = () =>
    view.viewer.gm ? submitChoice({ offer: "stop-speaking" }).catch(showErrorToast) : setClosedText(speaker.text);
  const figure = html`<figure class="speaker">
    <${Portrait} card=${speaker} />
    <figcaption>
      <b dir="auto">${speaker.name}</b>
      <p dir="auto" tabindex="0">${speaker.text}</p>
      ${view.viewer.seat_id !== "screen" && html`<${IconButton} icon="close" label="Close ${speaker.name}’s portrait" onClick=${closeSpeaker} />`}
    </figcaption>
  </figure>`;
  const pictureId = view.map || view.viewer.gm ? "" : view.scene?.picture;
  return pictureId ? html`<div class="speaker-stage"><${ScenePicture} imageId=${pictureId} />${figure}</div>` : figure;
}
