// One pairing, with its game as a live board.
/** @import { Color } from "../../shared/net/types.js" */
/** @import { LiveBoard, Pairing, Tournament } from "../../shared/tournament/types.js" */

import { drawing } from "../../shared/board/drawing.js";
import { timeLeftWords } from "../../shared/game/time-left.js";
import { COLORS } from "../../shared/game/words.js";
import { me } from "../../shared/identity/identity.js";
import { t } from "../../shared/texts/texts.js";
import { entrantName, nameText, POINTS, seats } from "../../shared/tournament/words.js";
import { html, nothing } from "../../shared/view/lit.js";
import { chip } from "../../shared/widgets/widgets.js";

/** As many as the server sends boards. */
export const BOARDS_PER_PAGE = 20;

/** @type {(tournament: Tournament, pairing: Pairing, board?: LiveBoard, tools?: unknown) => unknown} */
export function pairingItem(tournament, pairing, board, tools) {
  const { first, second, result, gameId, gameResult } = pairing;
  /** @type {(id: string, index: number) => unknown} */
  const seat = (id, index) => {
    const color = COLORS.find((held) => board?.players[held] === id);
    return html`<p class="side">${color ? chip(color) : nothing}<span>${entrantName(tournament, id)}</span>
      ${result ? html`<b>${POINTS[result][index]}</b>` : board && color && clock(board, color)}</p>`;
  };
  const label = t("cup.watch", {
    first: nameText(tournament, first.id),
    second: nameText(tournament, second?.id),
  });
  const rest = result === "half-bye" ? t("cup.rest.half-bye") : byeText(tournament);
  return html`<li class=${seats(pairing, me().id) ? "mine" : ""}>
    <small class="hint">${second ? t("cup.board", { board: pairing.board }) : rest}</small>
    ${board ? html`<a class="board" href="/g/${gameId}" aria-label=${label}>${position(board, tournament.game.size)}</a>` : nothing}
    ${second || tournament.system === "swiss" ? seat(first.id, 0) : html`<p class="side"><span>${entrantName(tournament, first.id)}</span></p>`}
    ${second ? seat(second.id, 1) : nothing}
    ${gameId && result && result !== gameResult ? html`<small class="hint">${t("cup.by-hand")}</small>` : nothing}
    ${gameId && !board ? html`<a href="/g/${gameId}" aria-label=${label}>${t("cup.open-game")}</a>` : nothing}
    ${tools}
  </li>`;
}

/**
 * A round robin's bye scores nothing, and so has another name.
 * @param {Tournament} tournament
 */
export const byeText = ({ system }) => t(system === "swiss" ? "cup.bye" : "cup.no-opponent");

/** More is shown in days and hours. */
const LONGEST_CLOCK_MS = 4 * 3_600_000;

/** @type {(board: LiveBoard, color: Color) => unknown} */
function clock({ clock: clocks, heardAt }, color) {
  if (!clocks) return nothing;
  const running = clocks.running === color;
  const ms = clocks[`${color}Ms`] - (running ? performance.now() - heardAt : 0);
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const text =
    ms > LONGEST_CLOCK_MS
      ? timeLeftWords(ms, "narrow")
      : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return html`<b class="time ${running ? "running" : ""}">${text}</b>`;
}

/** @type {(board: LiveBoard, size: number) => unknown} */
function position({ moves, line }, size) {
  const stones = moves.flatMap((point, i) => (point ? { ...point, color: COLORS[i % 2] } : []));
  const wins = line.length ? [line] : [];
  return drawing({ rows: size, cols: size, stones, last: stones.at(-1), wins, bare: true });
}
