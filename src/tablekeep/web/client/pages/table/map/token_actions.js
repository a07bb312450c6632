// The GM's actions on the selected tokens. Each is one offer, so one undo reverts it for all of them.

import { useState } from "preact/hooks";

import { ConfirmButton, ErrorMessage } from "../../../components/dialog.js";
import { Icon, IconButton } from "../../../components/icons.js";
import { isEnemy } from "../../../components/portrait.js";
import { html, makeInputHandler, makeSubmitHandler } from "../../../lib/html.js";
import { useSubscription, useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";

/** @typedef {import("../../../api/protocol.js").OfferView} OfferView */
/** @typedef {import("../../../api/protocol.js").Values} Values */
/** @typedef {(offerId: string, values: Values, onDone?: () => void) => void} SubmitOffer */

/** @param {string} name */
const getGroupName = (name) => name.replace(/ \d+$/, "");

/** @param {{tokenTool: import("./token_tool.js").TokenTool}} props */
export function TokenActions({ tokenTool }) {
  const { view, cards, submitChoice } = useTable();
  const { runAction, busy, error } = useAsyncAction();
  useSubscription({ tools: true });
  const { selectedCards, selectTokens } = tokenTool;
  const findTool = (/** @type {string} */ offerId) => view.tools?.find(({ id }) => id === offerId);
  const listIds = (/** @type {typeof cards} */ someCards) => someCards.map((card) => card.id);
  const who = listIds(selectedCards);
  /** @type {SubmitOffer} */
  const submitOffer = (offerId, values, onDone) =>
    void runAction(() => submitChoice({ offer: offerId, values }).then(onDone));
  /** @param {string} label @param {string} offerId @param {typeof cards} subjects */
  const renderOfferButton = (label, offerId, subjects, className = "small") =>
    subjects.length > 0 &&
    html`<button
      class=${className}
      aria-busy=${busy}
      onClick=${() => submitOffer(offerId, { characters: listIds(subjects) }, () => selectTokens())}
    >
      ${label}
    </button>`;

  const placedCards = cards.filter((card) => tokenTool.findToken(card.id));
  const [firstCard] = selectedCards;
  const groupCards = placedCards.filter((card) => card.npc && getGroupName(card.name) === getGroupName(firstCard.name));
  const fallenCards = placedCards.filter((card) => isEnemy(card) && card.status.down && !card.player);
  const playerCards = selectedCards.filter((card) => !card.npc || card.player);
  const [damageOffer, conditionOffer] = [findTool("damage"), findTool("afflict")];
  return html`
    ${damageOffer && html`<${HealthControls} damageOffer=${damageOffer} who=${who} submitOffer=${submitOffer} />`}
    ${conditionOffer && html`<${ConditionControls} offer=${conditionOffer} cards=${selectedCards} submitOffer=${submitOffer} />`}
    <div class="row tight">
      ${renderOfferButton("Reveal", "reveal", selectedCards.filter((card) => card.hidden), "small primary")}
      ${renderOfferButton("Hide", "hide-characters", selectedCards.filter((card) => !card.hidden && !playerCards.includes(card)))}
      ${playerCards.length
        ? html`<${ConfirmButton}
            class="small"
            label="Remove"
            title="Remove from the table?"
            onConfirm=${() => submitOffer("remove-characters", { characters: who })}
          >
            This includes ${playerCards.map((card) => card.name).join(", ")}. Undo brings them back.
          <//>`
        : renderOfferButton("Remove", "remove-characters", selectedCards)}
      ${who.length === 1 &&
      fallenCards.includes(firstCard) &&
      fallenCards.length > 1 &&
      renderOfferButton(`Remove all ${fallenCards.length} fallen`, "remove-characters", fallenCards)}
      ${who.length === 1 &&
      firstCard.npc &&
      groupCards.length > 1 &&
      html`<button class="small" onClick=${() => selectTokens(...listIds(groupCards))}>Select all ${groupCards.length}</button>`}
    </div>
    <${ErrorMessage} error=${error} />
  `;
}

/** @param {{damageOffer: OfferView, who: string[], submitOffer: SubmitOffer}} props */
function HealthControls({ damageOffer, who, submitOffer }) {
  const { openOfferForm } = useTable();
  const [dice, setDice] = useState("");
  const makeHandler = (/** @type {string} */ offerId) => () => submitOffer(offerId, { who, dice }, () => setDice(""));
  return html`<form class="token-health-controls" onSubmit=${makeSubmitHandler(makeHandler("damage"))}>
    <input aria-label="Amount" placeholder="5 or 2d6" autocomplete="off" autocapitalize="none" value=${dice} onInput=${makeInputHandler(setDice)} />
    <button class="small danger" disabled=${!dice.trim()}>Damage</button>
    <button type="button" class="small" disabled=${!dice.trim()} onClick=${makeHandler("heal")}>Heal</button>
    <${IconButton} icon="sliders" label="Adjust: damage" onClick=${() => openOfferForm(damageOffer, dice ? { who, dice } : { who })} />
  </form>`;
}

/** @param {{offer: OfferView, cards: import("../../../api/protocol.js").CharacterCardView[], submitOffer: SubmitOffer}} props */
function ConditionControls({ offer, cards, submitOffer }) {
  const { openOfferForm } = useTable();
  const [isOpen, setIsOpen] = useState(false);
  const who = cards.map((card) => card.id);
  const options = offer.fields.find((field) => field.name === "condition")?.options ?? [];
  /** @param {string} condition */
  const removeCondition = (condition) =>
    submitOffer("lift", { who: cards.filter((card) => card.conditions.includes(condition)).map((card) => card.id), condition });
  return html`<div class="row tight">
      ${[...new Set(cards.flatMap((card) => card.conditions))].map(
        (condition) => html`<button key=${condition} class="small token-condition" aria-label="No longer ${condition}" onClick=${() => removeCondition(condition)}>
          ${condition}<${Icon} name="close" />
        </button>`,
      )}
      <button class="small" aria-expanded=${isOpen} onClick=${() => setIsOpen(!isOpen)}><${Icon} name="plus" />Condition</button>
    </div>
    ${isOpen &&
    html`<div class="row tight" role="group" aria-label="Conditions">
      ${options.map(
        ({ value, label, help }) => html`<button
          key=${value}
          class="small"
          title=${help}
          onClick=${() => submitOffer(offer.id, { who, condition: value }, () => setIsOpen(false))}
        >
          ${label}
        </button>`,
      )}
      <button class="small quiet" onClick=${() => openOfferForm(offer, { who })}>Another, or for some turns…</button>
    </div>`}`;
}
