import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useImageUrl } from "../../../lib/use_image_url.js";
import { RichText } from "../journal/rich_text.js";

/** The shown scene's picture and read-aloud text. It is collapsed during a fight. */
export function SceneText() {
  const { scene, fight } = useTable().view;
  if (!scene?.text && !scene?.picture) return null;
  return html`<details class="scene-text" key=${scene.name} open=${!fight}>
    <summary><h2 dir="auto">${scene.name}</h2></summary>
    <${SceneContent} scene=${scene} />
  </details>`;
}

/** @param {{scene: import("../../../api/protocol.js").SceneView}} props */
export const SceneContent = ({ scene: { picture, text } }) =>
  html`<${ScenePicture} imageId=${picture} />
    ${text && html`<blockquote class="read-aloud" dir="auto"><${RichText} text=${text} /></blockquote>`}`;

/** @param {{imageId: string}} props */
export function ScenePicture({ imageId }) {
  const imageUrl = useImageUrl(imageId);
  return imageUrl && html`<img class="scene-picture" src=${imageUrl} alt="The scene’s picture" />`;
}
