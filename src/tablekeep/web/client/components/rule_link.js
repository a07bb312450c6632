import { useContext, useState } from "preact/hooks";

import { html } from "../lib/html.js";
import { lazyComponent } from "../lib/lazy.js";
import { TableContext } from "../lib/table_context.js";
import { Icon } from "./icons.js";

const TopicDialog = lazyComponent(
  // eslint-disable-next-line no-restricted-syntax -- the one upward import, loaded on first use
  () => import("../pages/reference/topic.js").then((module) => module.TopicDialog),
  "pages/reference/reference.css",
);

/**
 * A button that opens a topic of the rules reference. `game` defaults to the current table's game.
 * @param {object} props
 * @param {string} props.topic
 * @param {string} [props.game]
 * @param {boolean} [props.iconOnly]
 * @param {string} [props.class]
 * @param {import("../lib/html.js").Children} [props.children]
 */
export function RuleLink({ topic, game, iconOnly = false, class: className = "rule-link", children }) {
  const [isOpen, setIsOpen] = useState(false);
  const label = html`<${Icon} name="book" /><span class=${iconOnly ? "visually-hidden" : ""}>
      <span class="visually-hidden">Rule: </span>${topic}
    </span>`;
  return html`
    <button type="button" class=${className} onClick=${() => setIsOpen(true)}>${children ?? label}</button>
    ${isOpen && html`<${RuleDialog} topic=${topic} game=${game} onClose=${() => setIsOpen(false)} />`}
  `;
}

/**
 * Separate from `RuleLink`, so that the links in a long log do not subscribe to the context and re-render on each
 * message.
 * @param {{topic: string, game?: string, onClose: () => void}} props
 */
function RuleDialog({ game, ...otherProps }) {
  const table = useContext(TableContext);
  return html`<${TopicDialog} game=${game ?? table?.view.table.game} ...${otherProps} />`;
}

/** @param {{topics: string[]}} props */
export const RuleLinks = ({ topics }) =>
  topics.length
    ? html`<div class="row tight">${topics.map((topic) => html`<${RuleLink} key=${topic} topic=${topic} />`)}</div>`
    : null;
