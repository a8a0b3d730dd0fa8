// The page at /admin.
/** @import { Player } from "../site/types.js" */
/** @import { Act } from "./acts.js" */
import { faultOf } from "../site/api.js";
import { card } from "../site/cards.js";
import { askFirst } from "../site/forms.js";
import { html, nothing } from "../site/lit.js";
import { playerName } from "../site/players.js";
import { startPage } from "../site/shell.js";
import { t, timeText } from "../site/texts.js";
import { button } from "../site/widgets.js";
import { nameOf } from "../site/words.js";
import { lookUp, playerCard } from "./acts.js";
import { isOperator, lock, requestAsOperator, tokenForm } from "./operator.js";
import { Paged } from "./paged.js";

/**
 * @typedef {object} Report
 * @property {string | number} id
 * @property {string} at
 * @property {Player} reporter
 * @property {Player} player
 * @property {"abuse" | "cheating" | "name" | "spam" | "other"} reason
 * @property {string | null} text
 * @property {string | null} gameId
 * @property {{player: Player, text: string}[]} chat
 */
/** @typedef {{at: string, type: Act | "close-report", playerId: string, note: string | null}} Entry */

/** @type {Paged<Report>} */
const reports = new Paged("/reports", "reports");
/** @type {Paged<Entry>} */
const log = new Paged("/log", "entries");

const refresh = () => Promise.all([reports.load(), log.load()]);

function main() {
  if (!isOperator())
    return html`<main class="page narrow">
      <h1>${t("admin")}</h1><div class="card">${tokenForm(refresh)}</div>
    </main>`;
  return html`<main class="page">
    <div class="page-head">
      <h1>${t("admin")}</h1>${button(t("admin.refresh"), refresh)}${button(t("admin.lock"), lock)}
    </div>
    <div class="columns">
      ${card("reports", t("admin.reports"), reports.view(reportRow, t("admin.reports.empty")))}
      <div class="stack">
        ${playerCard(refresh)}
        ${card("log", t("admin.log"), log.view(logRow, t("admin.log.empty")))}
      </div>
    </div>
  </main>`;
}

/** @param {Report} report */
function reportRow({ id, at, reporter, player, reason, text, gameId, chat }) {
  const act = async () => {
    await requestAsOperator("DELETE", `/reports/${id}`).catch((error) => {
      if (faultOf(error).code !== "not-found") throw error;
    });
    await refresh();
  };
  /** @param {Report["chat"][number]} line */
  const chatLine = (line) =>
    html`<p class=${line.player.id === player.id ? "accused" : ""}>${playerName(line.player)} <bdi>${line.text}</bdi></p>`;
  return html`<li><div class="stack">
    <div>
      <h3>${playerName(player)} · ${t(`report.${reason}`)}</h3>
      <p class="hint">${timeText(at)} · ${t("admin.reporter")} ${playerName(reporter)}</p>
    </div>
    ${text ? html`<p class="quote"><bdi>${text}</bdi></p>` : nothing}
    ${chat.length ? html`<div class="quote" tabindex="0" role="group" aria-label=${t("chat.players")}>${chat.map(chatLine)}</div>` : nothing}
    <div class="row">
      ${button(t("admin.open", { name: nameOf(player) }), () => lookUp(player.id))}
      ${gameId ? html`<a class="button" href="/g/${gameId}">${t("admin.game")}</a>` : nothing}
      ${askFirst({ id: `report-${id}`, label: t("admin.dismiss"), text: t("admin.dismiss.sure"), act })}
    </div>
  </div></li>`;
}

/** @param {Entry} entry */
const logRow = ({ at, type, playerId, note }) => html`<li>
  <div><b>${t(`act.${type}`)}</b> <bdi>${note}</bdi><p class="hint">${timeText(at)}</p></div>
  ${button(playerId, () => lookUp(playerId), { kind: "quiet" })}
</li>`;

if (isOperator()) refresh();
startPage({ title: () => t("admin"), main });
