// Tokens: a portrait, an icon or initials, with a border in the side's colour, a health bar and condition badges.

import { useMemo } from "preact/hooks";

import { getMonogram, isEnemy } from "../../../components/portrait.js";
import { html, joinClasses } from "../../../lib/html.js";
import { useImageUrl } from "../../../lib/use_image_url.js";
import { clamp } from "./geometry.js";
import { findTokenIcon } from "./token_icons.js";

/** @typedef {import("./geometry.js").Token} Token */

const MAX_BADGE_COUNT = 3;
const WOUND_MARK_COUNTS = { "": 0, hurt: 1, "badly hurt": 2 };
const WOUND_MARK_PATH = "M0-19C18 4 12 15 0 15S-18 4 0-19z";

/**
 * Return a text description of a token, for screen readers.
 * @param {import("../../../api/protocol.js").CharacterCardView} card
 */
export function describeToken({ name, hidden, status: { bars, tags, wound_level: woundLevel } }) {
  const health = bars.length ? `${bars[0].label} ${bars[0].value} of ${bars[0].maximum}` : woundLevel;
  return [name, hidden && "hidden", health, ...tags.map((tag) => tag.text)].filter(Boolean).join(", ");
}

/** @param {import("../../../api/protocol.js").Point} square @param {number} size */
export const formatTokenTransform = ([x, y], size) =>
  `translate(${x + size / 2}px, ${y + size / 2}px) scale(${size / 100})`;

/**
 * Inside a token, one SVG unit is 0.01 of its width.
 * @param {Token & {className: string}} props
 */
export function TokenShape({ card, square, size, className }) {
  const body = useMemo(() => html`<${card.portrait ? PortraitTokenBody : TokenBody} card=${card} />`, [card]);
  const side = isEnemy(card) ? "enemy" : card.controlled ? "controlled" : "ally";
  return html`<g
    class=${joinClasses("token", side, className, card.hidden && "unrevealed", card.out_of_sight && "out-of-sight", card.status.down && "down")}
    data-token=${card.id}
    style=${{ transform: formatTokenTransform(square, size) }}
  >
    ${body}
  </g>`;
}

/**
 * A separate component, because `useImageUrl` renders its caller again after each server message.
 * @param {{card: import("../../../api/protocol.js").CharacterCardView}} props
 */
function PortraitTokenBody({ card }) {
  const portraitUrl = useImageUrl(card.portrait);
  return useMemo(() => html`<${TokenBody} card=${card} portraitUrl=${portraitUrl} />`, [card, portraitUrl]);
}

/** @param {{card: import("../../../api/protocol.js").CharacterCardView, portraitUrl?: string}} props */
function TokenBody({ card, portraitUrl }) {
  const { status } = card;
  const { hue, initials, number } = getMonogram(card);
  const iconPath = findTokenIcon(card);
  const [bar] = status.bars;
  const proportion = bar ? clamp(bar.value / (bar.maximum || 1), 0, 1) : 0;
  const healthTone = proportion > 0.5 ? "good" : proportion > 0.25 ? "warn" : "bad";
  const imageAttributes = { x: -36, y: -36, width: 72, height: 72, preserveAspectRatio: "xMidYMid slice" };
  return html`
    <circle class="token-highlight" r="56" />
    <path class="token-reticle" d="M-54-26v-28h28M26-54h28v28M54 26v28h-28M-26 54h-28v-28" />
    <circle class="token-border" r="46" />
    <circle class="token-body" r="37" style=${{ "--hue": hue }} />
    ${portraitUrl
      ? html`<image href=${portraitUrl} clip-path="url(#token-round)" ...${imageAttributes} />`
      : iconPath
        ? html`<path class="token-icon" d=${iconPath} transform="scale(2.3) translate(-12 -12)" />`
        : html`<text class="token-initials" font-size=${initials.length > 2 ? 30 : 40}>${initials}</text>`}
    ${(portraitUrl || iconPath) && number && html`<text class="token-number" x="30" y="20">${number}</text>`}
    ${!bar &&
    !status.down &&
    Array.from(
      { length: WOUND_MARK_COUNTS[status.wound_level] },
      (_, index) => html`<path class="token-wound" transform="translate(${index * 22 - 38} 30)" d=${WOUND_MARK_PATH} />`,
    )}
    ${status.down && html`<path class="token-cross" d="M-30-30 30 30M30-30-30 30" />`}
    ${bar &&
    html`<rect class="token-bar" x="-38" y="34" width="76" height="14" rx="7" />
      <rect class="map-tone-${healthTone} token-health" x="-35" y="37" width=${70 * proportion} height="8" rx="4" />`}
    ${status.tags.slice(0, MAX_BADGE_COUNT).map(
      ({ text, tone }, index) => html`<g
        class="token-badge map-tone-${tone}"
        transform="translate(${34 - index * 32} -36)"
      >
        <circle r="15" /><text>${[...text][0]}</text>
      </g>`,
    )}
  `;
}
