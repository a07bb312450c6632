// Statistics of each seat's public rolls.

import { useEffect, useState } from "preact/hooks";

import { DieFace } from "../../../components/dice.js";
import { showErrorToast } from "../../../components/toast.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { JournalSection } from "./section.js";

/** @typedef {import("../../../api/protocol.js").DieStatistics} DieStatistics */

const MAX_LABELLED_FACES = 12;

export function DiceStatistics() {
  const { sendRequest, connection } = useTable();
  const [seats, setSeats] = useState(/** @type {import("../../../api/protocol.js").SeatDiceStatistics[] | null} */ (null));
  const lastRollLineId = connection.lines.filter((line) => line.throws.length).at(-1)?.id;
  useEffect(() => void sendRequest("get_dice_statistics").then(setSeats, showErrorToast), [lastRollLineId]);
  return html`<${JournalSection} title="Luck" icon="d20">
    <p class="muted">
      ${seats?.length === 0 ? "No dice have been rolled in the open yet." : "Every die rolled in the open at this table."}
    </p>
    ${seats?.map(
      ({ name, dice }) => html`<div class="stack tight" key=${name}>
        <h3 dir="auto">${name}</h3>
        ${dice.map((statistics) => html`<${DieStatisticsRow} key=${statistics.sides} statistics=${statistics} />`)}
      </div>`,
    )}
  <//>`;
}

/** @param {{statistics: DieStatistics}} props */
function DieStatisticsRow({ statistics }) {
  const { sides, count, face_counts: faceCounts, mean, expected_mean: expectedMean, verdict } = statistics;
  const maxCount = Math.max(...faceCounts);
  const countsText = faceCounts.map((faceCount, index) => `${index + 1}: ${faceCount}`).join(", ");
  const labelsEveryFace = sides <= MAX_LABELLED_FACES;
  return html`<div class="die-statistics">
    <${DieFace} die=${{ sides }} />
    <p>
      ${count.toLocaleString()} ${count === 1 ? "roll" : "rolls"} of a d${sides}: mean <b>${mean.toFixed(2)}</b>, expected ${expectedMean}.
      <small>${verdict}</small>
    </p>
    <div class="face-histogram" role="img" aria-label="Times that each face came up. ${countsText}">
      ${faceCounts.map(
        (faceCount, index) => html`<span title="${index + 1}: ${faceCount} times">
          ${labelsEveryFace && html`<small>${faceCount}</small>`}
          <i style=${{ height: `${(2 * faceCount) / maxCount}rem` }} />
          <b>${labelsEveryFace || index === 0 || index === sides - 1 ? index + 1 : "\u00a0"}</b>
        </span>`,
      )}
    </div>
  </div>`;
}
