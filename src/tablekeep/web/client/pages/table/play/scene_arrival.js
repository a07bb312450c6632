// Takes a player to a scene when the GM shows it.

import { useEffect, useRef, useState } from "preact/hooks";

import { Dialog } from "../../../components/dialog.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { SceneContent } from "./scene_text.js";

/** Switches to the scene's tab or, if that would interrupt the builder or a form, shows the scene in a dialog. */
export function SceneArrival() {
  const { view, panelId, showPanel } = useTable();
  const { scene, viewer } = view;
  const [isOpen, setIsOpen] = useState(false);
  const previous = useRef({ name: scene?.name, seatId: viewer.seat_id });
  useEffect(() => {
    const hasArrived = scene && scene.name !== previous.current.name && viewer.seat_id === previous.current.seatId;
    previous.current = { name: scene?.name, seatId: viewer.seat_id };
    if (!hasArrived || viewer.gm) return;
    if (panelId === "builder" || isEditingText()) return setIsOpen(true);
    showPanel(viewer.controlled_ids.length ? "play" : "map");
    document.querySelector(".main-panel")?.scrollTo({ top: 0 });
  }, [scene?.name, viewer.seat_id]);
  if (!isOpen || !scene) return null;
  return html`<${Dialog} title=${scene.name} onClose=${() => setIsOpen(false)}>
    <${SceneContent} scene=${scene} />
    <button class="primary" onClick=${() => setIsOpen(false)}>Continue where I was</button>
  <//>`;
}

const isEditingText = () => Boolean(document.querySelector("dialog[open], .main-panel textarea"));
