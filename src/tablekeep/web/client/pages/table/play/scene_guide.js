// The GM's guide to the active scene: read-aloud text, notes and related offers.

import { Icon } from "../../../components/icons.js";
import { needsForm, OfferGroups } from "../../../components/offer_button.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { RichText } from "../journal/rich_text.js";
import { TreasureBar } from "../treasure/lazy.js";
import { ScenePicture } from "./scene_text.js";

/** @typedef {import("../../../api/protocol.js").OfferView} OfferView */
/** @typedef {import("../../../api/protocol.js").SceneGuideView} SceneGuideView */

/**
 * Collapses during a fight, and expands for each new scene.
 * @param {{guide: SceneGuideView, offers: OfferView[]}} props
 */
export function SceneGuide({ guide, offers }) {
  const { view } = useTable();
  const {
    adventure,
    introduction,
    scene,
    text,
    notes,
    first: isFirstScene,
    offers: offerIds,
    challenges: challengeIds,
  } = guide;
  const transitionOffers = offers.filter(({ id }) => id.startsWith("go-on:") || id === "finish-adventure");
  const sceneOffers = offers.filter((offer) => offerIds.includes(offer.id) && !transitionOffers.includes(offer));
  const challengeOffers = offers.filter(({ id }) => challengeIds.includes(id));
  const eventOffers = offers.filter(({ id }) => guide.events.includes(id)).map((offer) => ({ ...offer, group: "" }));
  const introductionSection =
    introduction &&
    html`<${GmNotes}
      title=${isFirstScene ? "Read this first" : "The story behind it"}
      text=${introduction}
    />`;
  return html`<div class="panel stack scene-guide" key=${scene} ref=${scrollToTop}>
    <details open=${!view.fight}>
      <summary>
        <span class="eyebrow" dir="auto">${adventure || "Scene"}</span>
        <h2 dir="auto">${scene}</h2>
      </summary>
      ${isFirstScene && introductionSection}
      <${ScenePicture} imageId=${guide.picture} />
      ${text && html`<blockquote><${RichText} text=${text} /></blockquote>`}
    </details>
    ${eventOffers.length > 0 && html`<${OfferGroups} offers=${eventOffers} />`}
    <div class="row tight">
      ${sceneOffers.map((offer) => html`<${SceneOfferButton} key=${offer.id} offer=${offer} />`)}
      ${view.treasure.length > 0 && html`<${TreasureBar} />`}
    </div>
    ${challengeOffers.length > 0 && html`<${OfferGroups} offers=${challengeOffers} />`}
    <div class="row tight">
      ${transitionOffers.map((offer) => html`<${SceneOfferButton} key=${offer.id} offer=${offer} isTransition />`)}
    </div>
    ${guide.check_notes.length > 0 &&
    html`<${GmNotes} title="What the checks decide" text=${guide.check_notes.map((check) => `${check.text}: ${check.notes}`).join("\n\n")} />`}
    ${notes && html`<${GmNotes} title="Your notes" text=${notes} open=${!view.fight} />`}
    ${!isFirstScene && !view.fight && introductionSection}
  </div>`;
}

/** @param {{offer: OfferView, isTransition?: boolean}} props */
function SceneOfferButton({ offer, isTransition = false }) {
  const { takeOffer } = useTable();
  const { runAction, busy } = useAsyncAction();
  return html`<button
    class=${isTransition ? "small primary" : "small"}
    data-offer=${offer.id}
    title=${offer.detail}
    aria-busy=${busy}
    onClick=${() => runAction(async () => takeOffer(offer))}
  >
    ${offer.label}${offer.id.startsWith("ask-check:") && offer.detail && html`<small>${offer.detail}</small>`}${needsForm(offer) && !offer.label.endsWith("…") && "…"}
    ${isTransition && html`<${Icon} name="forward" />`}
  </button>`;
}

/** @param {{title: string, text: string, open?: boolean}} props */
const GmNotes = ({ title, text, open = false }) =>
  html`<details open=${open}>
    <summary><${Icon} name="lock" /> ${title}</summary>
    <div class="scene-guide-notes"><${RichText} text=${text} hasLeadIns isPrivate /></div>
  </details>`;

/**
 * A ref callback that scrolls to the top when a new scene mounts.
 * @param {HTMLElement | null} element
 */
function scrollToTop(element) {
  element?.closest(".scrollable")?.scrollTo({ top: 0 });
}
