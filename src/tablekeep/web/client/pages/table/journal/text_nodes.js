// Draws the server's tree of text nodes. No string is ever parsed as HTML.

import { h } from "preact";

import { Icon } from "../../../components/icons.js";
import { showErrorToast } from "../../../components/toast.js";
import { html, joinClasses } from "../../../lib/html.js";
import { MANUAL_DICE_KEY, readStorage } from "../../../lib/local_storage.js";
import { useTable } from "../../../lib/table_context.js";
import { useImageUrl } from "../../../lib/use_image_url.js";
import { useResponse } from "../../../lib/use_response.js";
import { openPage } from "./open_page.js";

/** @typedef {import("../../../api/protocol.js").TextNode} TextNode */
/** @typedef {(TextNode | string)[]} Nodes */

/**
 * Shows `text` unformatted until the server has answered. With `hasLeadIns`, a few words and a colon at the start of a
 * line are bold. With `isPrivate`, only the GM and the roller see rolls.
 * @param {{text: string, isMarkdown?: boolean, hasLeadIns?: boolean, isPrivate?: boolean}} props
 */
export function ServerRenderedText({ text, isMarkdown = true, hasLeadIns = false, isPrivate = false }) {
  const { sendRequest, view } = useTable();
  const linkKey = [view.viewer.seat_id, view.roster, Object.keys(view.handouts).length].join();
  const fetchNodes = () =>
    sendRequest("render_text", { text, is_markdown: isMarkdown, has_lead_ins: hasLeadIns }).then((nodes) => ({ text, nodes }), showErrorToast);
  const { value: rendered } = useResponse(fetchNodes, [text, isMarkdown, linkKey]);
  const nodes = rendered?.text === text ? rendered.nodes : [{ tag: "plain", children: [text] }];
  return html`<${TextNodes} nodes=${nodes} isPrivate=${isPrivate} />`;
}

/** @param {{nodes: Nodes, isPrivate?: boolean, class?: string}} props */
export const TextNodes = ({ nodes, isPrivate = false, class: className }) =>
  html`<div class=${joinClasses("rich-text", className)} dir="auto">${renderNodes(nodes, isPrivate)}</div>`;

/** @type {(nodes: Nodes, isPrivate: boolean) => import("../../../lib/html.js").Children[]} */
const renderNodes = (nodes, isPrivate) =>
  nodes.map((node) => (typeof node === "string" ? node : renderElement(node, isPrivate)));

/** @param {TextNode} node @param {boolean} isPrivate */
function renderElement(node, isPrivate) {
  const { tag, target } = node;
  const children = renderNodes(node.children, isPrivate || tag.startsWith("secret"));
  switch (tag) {
    case "link":
      return html`<${PageLink} pageId=${target}>${children}<//>`;
    case "url":
      return html`<a href=${target} target="_blank" rel="noopener noreferrer">${children}</a>`;
    case "picture":
      return html`<${PagePicture} imageId=${target} description=${node.children.filter((child) => typeof child === "string").join("")} />`;
    case "roll":
    case "check":
      return html`<${RollButton} node=${node} isPrivate=${isPrivate}>${children}<//>`;
    case "secret":
      return html`<span class="secret-text" title="Only you see this">${children}</span>`;
    case "secret_block":
      return html`<div class="secret-block"><p class="eyebrow"><${Icon} name="lock" /> Secret</p>${children}</div>`;
    case "plain":
      return html`<p class="plain-text">${children}</p>`;
    case "br":
      return html`<span class="line-break"> </span>`;
    case "ol":
      return html`<ol start=${target || 1}>${children}</ol>`;
    default:
      // The page's title is an h2.
      return /^h\d$/.test(tag)
        ? html`<h3 class="heading-${tag[1]}">${children}</h3>`
        : h(tag, null, children);
  }
}

/** @param {{pageId: string, children: import("../../../lib/html.js").Children}} props */
function PageLink({ pageId, children }) {
  const table = useTable();
  const handleClick = (/** @type {Event} */ event) => {
    event.preventDefault();
    openPage(table, pageId);
  };
  return html`<a class="page-link" href=${location.hash} onClick=${handleClick}>${children}</a>`;
}

/** @param {{node: TextNode, isPrivate: boolean, children: import("../../../lib/html.js").Children}} props */
function RollButton({ node: { tag, target, values }, isPrivate, children }) {
  const { sendRequest, submitChoice, readOnly, openDialog } = useTable();
  const visibility = isPrivate ? "gm" : "open";
  const handleClick = () => {
    if (tag === "roll" && readStorage(MANUAL_DICE_KEY, false)) return openDialog("dice", `${visibility}:${target}`);
    const request =
      tag === "roll" ? sendRequest("roll_dice", { text: target, visibility }) : submitChoice({ offer: target, values: values ?? {} });
    // A dialog would cover the result.
    request.then(() => openDialog(""), showErrorToast);
  };
  const title = tag === "check" ? "Ask the party for this check" : isPrivate ? "Roll in secret" : "Roll";
  return html`<button type="button" class="inline-roll" title=${title} disabled=${readOnly} onClick=${handleClick}>
    <${Icon} name=${tag === "roll" ? "d20" : "party"} />${children}
  </button>`;
}

/** @param {{imageId: string, description: string}} props */
export function PagePicture({ imageId, description }) {
  const imageUrl = useImageUrl(imageId);
  return imageUrl && html`<img class="page-picture" src=${imageUrl} alt=${description} />`;
}
