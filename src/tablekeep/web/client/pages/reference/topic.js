// One reference topic, for rule links and sheet rows.

import { Dialog, ErrorMessage } from "../../components/dialog.js";
import { html } from "../../lib/html.js";
import { RuleSourceLegend, TopicBody } from "./entry.js";
import { useReference } from "./use_reference.js";

/** @param {{game: string, topic: string, onClose: () => void}} props */
export const TopicDialog = ({ game, topic, onClose }) =>
  html`<${Dialog} title=${topic} onClose=${onClose}><${TopicContent} game=${game} topic=${topic} /><//>`;

/** @param {{game: string, topic: string}} props */
export function TopicContent({ game, topic }) {
  const { reference, error } = useReference(game, topic);
  if (error) return html`<${ErrorMessage} error=${error} />`;
  if (!reference) return html`<span class="loading" role="status">Loading…</span>`;
  // The server ranks an exact name match first.
  const [entry] = reference.topics;
  if (!entry) return html`<p class="muted">The reference has no such topic.</p>`;
  return html`
    <${TopicBody} topic=${entry} sourceLabels=${reference.source_labels} />
    <${RuleSourceLegend}
      sourceLabels=${reference.source_labels}
      usedSources=${entry.paragraphs.map((paragraph) => paragraph.source)}
    />
  `;
}
