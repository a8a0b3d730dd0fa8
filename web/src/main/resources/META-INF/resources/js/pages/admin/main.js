// The page at /admin.
/** @import { Player } from "../../shared/net/types.js" */
/** @import { Act, Sanction } from "./acts.js" */
/** @import { Cause, Subject } from "./words.js" */

import { showPage } from "../../shared/frame/frame.js";
import { nameOf } from "../../shared/game/words.js";
import { faultOf } from "../../shared/net/api.js";
import { playerName } from "../../shared/players/players.js";
import { t, timeText } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { card } from "../../shared/widgets/cards.js";
import { askFirst } from "../../shared/widgets/forms.js";
import { button } from "../../shared/widgets/widgets.js";
import { evidence } from "./evidence.js";
import { isOperator, lock, requestAsOperator, tokenForm } from "./operator.js";
import { Paged } from "./paged.js";
import { lookUp, playerCard } from "./player.js";
import { usage, usageCard } from "./usage.js";
import { hoursText, subjectName } from "./words.js";

/**
 * @typedef {object} Report
 * @property {string} id
 * @property {string} at
 * @property {Player} reporter
 * @property {Subject} player
 * @property {"abuse" | "cheating" | "name" | "spam" | "other"} reason
 * @property {string | null} text
 * @property {string | null} gameId
 * @property {{player: Player, text: string}[]} chat
 */

/**
 * @typedef {object} Entry
 * @property {string} at
 * @property {Act | `lift-${Sanction}` | "close-report"} type
 * @property {Subject} player
 * @property {number | null} hours
 * @property {Cause | null} cause
 * @property {string} note
 */

/** @type {Paged<Report>} */
const reports = new Paged("/reports", "reports");
/** @type {Paged<Entry>} */
const log = new Paged("/log", "entries");

const refresh = () => Promise.all([reports.load(), log.load(), usage.load()]);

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
    ${usageCard()}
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
    line.player.id === player.id
      ? html`<p class="accused">${subjectName(player)} <bdi>${line.text}</bdi></p>`
      : html`<p>${playerName(line.player)} <bdi>${line.text}</bdi></p>`;
  return html`<li><div class="stack">
    <div>
      <h3>${subjectName(player)} · ${t(`report.${reason}`)}</h3>
      <p class="hint">${timeText(at)} · ${t("admin.reporter")} ${playerName(reporter)}</p>
    </div>
    ${text ? html`<p class="quote"><bdi>${text}</bdi></p>` : nothing}
    ${chat.length ? html`<div class="quote" tabindex="0" role="group" aria-label=${t("chat.players")}>${chat.map(chatLine)}</div>` : nothing}
    ${reason === "cheating" && gameId ? evidence(id, nameOf(player)) : nothing}
    <div class="row">
      ${button(t("admin.open", { name: nameOf(player) }), () => lookUp(player.id, reason === "name" ? "other" : reason))}
      ${gameId ? html`<a class="button" href="/g/${gameId}">${t("admin.game")}</a>` : nothing}
      ${askFirst({ id: `report-${id}`, label: t("admin.dismiss"), text: t("admin.dismiss.sure"), act })}
    </div>
  </div></li>`;
}

/** @param {Entry} entry */
function logRow({ at, type, player, hours, cause, note }) {
  const facts = [timeText(at), hours && hoursText(hours), cause && t(`report.${cause}`)];
  return html`<li>
    <div>
      <p><b>${t(`act.${type}`)}</b> · ${subjectName(player)}</p>
      ${note ? html`<p><bdi>${note}</bdi></p>` : nothing}
      <p class="hint">${facts.filter(Boolean).join(" · ")}</p>
    </div>
    ${button(player.id, () => lookUp(player.id), { kind: "quiet" })}
  </li>`;
}

if (isOperator()) refresh();
showPage({ title: () => t("admin"), main });
