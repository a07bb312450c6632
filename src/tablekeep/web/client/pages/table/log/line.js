// Log lines: the text, the dice and an expandable calculation.

import { useMemo, useState } from "preact/hooks";

import { RollList } from "../../../components/dice.js";
import { Icon, IconButton } from "../../../components/icons.js";
import { RuleLink } from "../../../components/rule_link.js";
import { html, joinClasses } from "../../../lib/html.js";

/** @typedef {import("../../../api/protocol.js").LogLine} LogLine */

const PRIVATE_DETAIL_LABEL = "Others are told less than this.";
const TIME_FORMAT = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DATE_TIME_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {LogLine | undefined} line
 * @param {LogLine} otherLine
 */
export const isSameAction = (line, otherLine) =>
  line?.timestamp === otherLine.timestamp && line.author === otherLine.author && line.kind === otherLine.kind;

/**
 * `readOnly` omits the calculation and rule buttons. With `onRevise`, each line of an action has a button that calls it.
 * @param {{lines: LogLine[], readOnly?: boolean, onRevise?: (lineId: string) => void}} props
 */
export const LogLineList = ({ lines, readOnly = false, onRevise }) =>
  useMemo(
    () => html`<ol class="plain-list">
      ${lines.map(
        (line, index) => html`<${LogLineItem}
          key=${line.id}
          line=${line}
          startsAction=${!isSameAction(lines[index - 1], line)}
          readOnly=${readOnly}
          onRevise=${onRevise}
        />`,
      )}
    </ol>`,
    [lines, readOnly, Boolean(onRevise)],
  );

/** @param {{line: LogLine, startsAction: boolean, readOnly: boolean, onRevise?: (lineId: string) => void}} props */
function LogLineItem({ line, startsAction, readOnly, onRevise }) {
  const [isExpanded, setIsExpanded] = useState(false);
  return useMemo(() => {
    const { kind, tone, text, working: calculation, rules, undone: isUndone } = line;
    const hasDetails = !readOnly && !isUndone && calculation.length + rules.length > 0;
    const stateClasses = joinClasses(startsAction && "starts-action", isUndone && "undone", line.private && "private");
    return html`<li class="line line-${kind} tone-${tone} ${stateClasses}">
      ${onRevise && kind === "action" && !isUndone &&
      html`<${IconButton} icon="undo" label="Undo or amend" class="line-revise" onClick=${() => onRevise(line.id)} />`}
      ${startsAction && line.author &&
      html`<p class="line-author">
        <b dir="auto">${line.author}</b> ${formatTimestamp(line.timestamp)}
      </p>`}
      <p class="line-text">
        ${line.private && !line.has_private_detail && html`<span class="tag tone-magic"><${Icon} name="lock" />Private</span> `}
        ${isUndone && html`<span class="tag">Undone</span> `}
        <${isUndone ? "s" : "span"} dir=${kind === "chat" ? "auto" : "ltr"}>${text}<//>
        ${line.has_private_detail &&
        html`<span class="private-detail" role="img" aria-label=${PRIVATE_DETAIL_LABEL} title=${PRIVATE_DETAIL_LABEL}>
          <${Icon} name="lock" />
        </span>`}
      </p>
      <${RollList} rolls=${isUndone ? [] : line.throws} />
      ${hasDetails &&
      html`<div class="line-actions">
        ${calculation.length > 0 &&
        html`<button class="rule-link" aria-expanded=${isExpanded} onClick=${() => setIsExpanded(!isExpanded)}>
          <${Icon} name=${isExpanded ? "minus" : "plus"} />Arithmetic
        </button>`}
        ${rules.map((topic) => html`<${RuleLink} topic=${topic} />`)}
      </div>`}
      ${hasDetails && isExpanded &&
      html`<ul class="calculation">
        ${calculation.map((step) => html`<li>${step}</li>`)}
      </ul>`}
    </li>`;
  }, [line, startsAction, readOnly, isExpanded, Boolean(onRevise)]);
}

/** @param {number} seconds */
function formatTimestamp(seconds) {
  const date = new Date(seconds * 1000);
  return (date.toDateString() === new Date().toDateString() ? TIME_FORMAT : DATE_TIME_FORMAT).format(date);
}
