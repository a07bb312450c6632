import { html } from "../lib/html.js";
import { useImageUrl } from "../lib/use_image_url.js";

/** @typedef {{name: string, portrait?: string, npc?: boolean, side?: string}} PortraitSubject */

/**
 * A character's image, or their initials on a colour derived from their name.
 * @param {{card: PortraitSubject}} props
 */
export function Portrait({ card }) {
  const imageUrl = useImageUrl(card.portrait ?? "");
  if (imageUrl) return html`<img class="portrait" src=${imageUrl} alt="" />`;
  const { hue, initials } = getMonogram(card);
  return html`<span class="portrait" style=${{ "--hue": hue }} aria-hidden="true">${initials}</span>`;
}

/** @param {PortraitSubject} card */
export const isEnemy = ({ npc, side }) => Boolean(npc) && side !== "Party" && side !== "Neutral";

/**
 * Return `{hue, initials, number}`. Enemies get warm hues and others cool hues, so that a crowded map stays legible.
 * @param {PortraitSubject} card
 */
export function getMonogram(card) {
  // Numbered copies share a hue, and differ by their number.
  const [, baseName, number] = card.name.match(/^(.*?)\s*(\d{0,3})$/s) ?? [];
  const hash = [...baseName].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % 360, 0);
  const hue = isEnemy(card) ? 340 + (hash % 50) : 100 + (hash % 190);
  const initials = ([...baseName][0] ?? "").toUpperCase() + number;
  return { hue, initials, number };
}
