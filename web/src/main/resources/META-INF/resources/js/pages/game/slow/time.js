// A slow game's clocks, deadline and days off.
/** @import { Color, Game } from "../../../shared/net/types.js" */
/** @import { LiveGame } from "../live.js" */

import { dateWords, timeLeftWords } from "../../../shared/game/time-left.js";
import { COLORS, mySeat, nameOf, opposite } from "../../../shared/game/words.js";
import { t } from "../../../shared/texts/texts.js";
import { html, nothing } from "../../../shared/view/lit.js";

/** Time is low from when the server reminds the player: in the last fifth of it. */
const LOW_MS_A_DAY = 86_400_000 / 5;

/**
 * When a player's days off end, if they are still going on.
 * @type {(game: Game, color: Color) => string | null}
 */
function offUntil({ clock }, color) {
  const until = clock?.offUntil?.[color];
  return until && Date.parse(until) > Date.now() ? until : null;
}

/** @type {(live: LiveGame, color: Color) => unknown} */
export function clock({ game }, color) {
  const time = game?.clock;
  if (!game || !time?.daysPerMove || game.result) return nothing;
  const stopped = offUntil(game, color);
  const deadline = time.running === color && !stopped && time.deadline;
  const read = time[`${color}Ms`];
  const ms = deadline ? Math.min(read, Date.parse(deadline) - Date.now()) : read;
  const low = deadline && ms < time.daysPerMove * LOW_MS_A_DAY;
  const label = stopped ? t("slow.paused") : t("slow.left", { time: timeLeftWords(ms) });
  return html`<span class="clock days ${low ? "low" : ""}" role="timer" aria-label=${label}
    >${stopped ? label : timeLeftWords(ms, "narrow")}</span>`;
}

/** @type {(game: Game, color: Color) => string} */
function absence(game, color) {
  const until = offUntil(game, color);
  if (!until) return "";
  const facts = { name: nameOf(game.players[color]), time: dateWords(until) };
  return t(color === mySeat(game) ? "slow.off.mine" : "slow.off.theirs", facts);
}

/**
 * Who is taking days off, the player on move first, or "". What the opening asks for matters more.
 * @param {Game} game
 */
export function remark(game) {
  if (!game.turn || game.phase !== "play" || game.zone) return "";
  return absence(game, game.turn) || absence(game, opposite(game.turn));
}

/** @param {Game} game */
export function about(game) {
  const { clock, firstMove, result } = game;
  if (result) return nothing;
  const due = clock?.deadline && t("slow.deadline", { time: dateWords(clock.deadline) });
  const missed = firstMove && t(firstMove.forfeits ? "slow.first.forfeits" : "slow.first.aborts");
  const away = COLORS.map((color) => absence(game, color)).join(" ");
  return html`<p class="hint">${t("slow.about")} ${due} ${missed} ${away}</p>`;
}
