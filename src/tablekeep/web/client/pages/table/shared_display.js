// The read-only layout for a shared display: public information only, in large type.

import { BlockList } from "../../components/status.js";
import { ThemeSwitch } from "../../components/theme.js";
import { html, joinClasses } from "../../lib/html.js";
import { useTable } from "../../lib/table_context.js";
import { Banners } from "./banners.js";
import { LogLineList } from "./log/line.js";
import { HandoutNotification, RecapCard } from "./journal/notifications.js";
import { SceneMap } from "./panels.js";
import { SceneText } from "./play/scene_text.js";
import { Situation } from "./play/situation.js";
import { Roster } from "./roster.js";
import { Speaker } from "./treasure/lazy.js";

const MAX_VISIBLE_LINES = 12;

export function SharedDisplay() {
  const { view, connection } = useTable();
  const lines = connection.lines.filter((line) => !line.undone).slice(-MAX_VISIBLE_LINES);
  const log = html`<section class="lines" aria-label="Log" tabindex="0">
    <${LogLineList} lines=${lines} readOnly />
  </section>`;
  return html`<div class=${joinClasses("table shared-display", view.map && "shows-map")}>
    <header class="app-header">
      <div class="table-name"><h1 dir="auto">${view.table.name}</h1></div>
      <div class="row controls"><${ThemeSwitch} /></div>
    </header>
    <main class="table-main">
      <${Banners} />
      <${HandoutNotification} />
      <div class="columns">
        <section class="main-panel scrollable" aria-label="Play" tabindex="0">
          <${RecapCard} />
          <${Situation} compact=${Boolean(view.map)} />
          <div class="info-blocks"><${BlockList} blocks=${view.situation?.blocks ?? []} /></div>
          ${!view.map && view.speaker && html`<${Speaker} speaker=${view.speaker} />`}
          ${view.map ? html`<${SceneMap} />` : html`<${SceneText} />${log}`}
        </section>
        <div class="shared-sidebar">
          <section class="roster scrollable" aria-label="Roster" tabindex="0"><${Roster} /></section>
          ${view.map && html`<div class="log">${log}</div>`}
        </div>
      </div>
    </main>
  </div>`;
}
