/** @import { Position } from "../../../shared/board/drawing.js" */
/** @import { Game, Point, Verdict } from "../../../shared/net/types.js" */

import { findAt } from "../../../shared/board/notation.js";
import { faultOf, request } from "../../../shared/net/api.js";
import { forbiddenText, marksOf } from "../../../shared/replay/marks.js";
import { colorAt, moveText } from "../../../shared/replay/playback.js";
import { t } from "../../../shared/texts/texts.js";
import { redraw } from "../../../shared/view/screen.js";
import { announce, toast } from "../../../shared/widgets/notices.js";

/**
 * Moves that a player tries on their own board. The server is asked what the rules say of them,
 * and the engine is asked nothing.
 */
export class Trial {
  /** @type {Point[]} */
  moves = [];

  #game;
  /** @type {Verdict | null} null until the server has answered, and offline */
  #verdict = null;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.restart();
  }

  get #next() {
    return colorAt(this.#game.moves.length + this.moves.length);
  }

  get #forbidden() {
    return this.#verdict?.forbidden.filter(({ color }) => color === this.#next) ?? [];
  }

  /** @param {Point} point */
  place(point) {
    const { size } = this.#game;
    const forbidden = findAt(this.#forbidden, point);
    if (findAt(this.moves, point)) return toast(t("code.occupied"));
    if (forbidden) return toast(forbiddenText(forbidden, size));
    announce(moveText({ color: this.#next, point }, size));
    this.#show([...this.moves, point]);
  }

  undo() {
    this.#show(this.moves.slice(0, -1));
  }

  restart() {
    this.#show([]);
  }

  /**
   * @param {Position} position the game's own
   * @returns {Position}
   */
  over({ rows, cols, stones, last }) {
    const tried = this.moves.map((point, i) => ({
      ...point,
      color: colorAt(this.#game.moves.length + i),
      label: String(i + 1),
    }));
    const verdict = this.#verdict;
    return {
      rows,
      cols,
      stones: [...stones, ...tried],
      last,
      ...(verdict && marksOf({ ...verdict, forbidden: this.#forbidden }, rows)),
      wins: verdict?.lines.map((line) => line.stones),
      next: verdict?.winner ? null : this.#next,
      drafting: true,
    };
  }

  /** @param {Point[]} moves */
  async #show(moves) {
    this.moves = moves;
    this.#verdict = null;
    redraw();
    const { size, rule, moves: played } = this.#game;
    const board = Array.from({ length: size }, () => Array(size).fill(0));
    for (const [i, point] of [...played, ...moves].entries()) {
      if (point) board[point.row - 1][point.col - 1] = 1 + (i % 2);
    }
    const answer = await request("POST", "/check", { body: { board, rule } }).catch(faultOf);
    if (moves !== this.moves || answer.code) return;
    this.#verdict = answer;
    redraw();
  }
}
