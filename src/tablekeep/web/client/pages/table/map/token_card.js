// The card for the selected tokens.

import { IconButton } from "../../../components/icons.js";
import { describeHealth, ResourceMeter, TagList } from "../../../components/status.js";
import { html } from "../../../lib/html.js";
import { lazyComponent } from "../../../lib/lazy.js";
import { useTable } from "../../../lib/table_context.js";
import { isPreparedId } from "./token_tool.js";

const TokenActions = lazyComponent(() => import("./token_actions.js").then((module) => module.TokenActions));

/** @param {{tokenTool: import("./token_tool.js").TokenTool}} props */
export function TokenCard({ tokenTool }) {
  const { view, showPanel } = useTable();
  const { selectedCards, previousCard } = tokenTool;
  const token = selectedCards.length === 1 ? tokenTool.findToken(selectedCards[0].id) : undefined;
  if (!selectedCards.some(({ id }) => tokenTool.findToken(id))) return null;
  const [card] = selectedCards;
  const title = token ? card.name : `${selectedCards.length} tokens`;
  const canAct = view.viewer.gm && !selectedCards.some(({ id }) => isPreparedId(id));
  const [bar] = card.status.bars;
  // The GM's buttons show the conditions. A condition's tag can end with its remaining turns.
  const tags = card.status.tags.filter(
    ({ text }) => !view.viewer.gm || !card.conditions.some((condition) => text.startsWith(condition)),
  );
  return html`<section class="token-card" aria-label="Token: ${title}">
    <div class="token-card-header">
      <div class="grow">
        <h3 dir="auto">${title}</h3>
        ${token && view.viewer.gm && bar && html`<${ResourceMeter} bar=${bar} />`}
        ${!view.viewer.gm && html`<small>${tokenTool.movingId ? "Tap a square to move" : describeHealth(card).text}</small>`}
      </div>
      ${token &&
      tokenTool.canControl(card) &&
      (view.viewer.gm || !view.fight) &&
      html`${canAct &&
        html`<${IconButton} icon="notes" label="Open the sheet" onClick=${() => showPanel("sheet", card.id)} />`}
        <${IconButton} icon="upload" label="Take off the map" onClick=${() => tokenTool.liftToken(card.id)} />`}
      <${IconButton} icon="close" label="Deselect" onClick=${() => tokenTool.selectTokens()} />
    </div>
    ${token &&
    html`<div class="row tight">
      <${TagList} tags=${tags} />
      ${tokenTool.isTargeting &&
      html`<button class="small" onClick=${() => tokenTool.selectTokens(card.id)}>Move token</button>`}
      ${previousCard &&
      previousCard.id !== card.id &&
      (view.viewer.gm || card.status.down) &&
      html`<button class="small" onClick=${() => tokenTool.moveToken(previousCard.id, token.square)}>
        Move ${previousCard.name} here
      </button>`}
    </div>`}
    ${canAct && html`<${TokenActions} key=${selectedCards.map(({ id }) => id).join()} tokenTool=${tokenTool} />`}
  </section>`;
}
