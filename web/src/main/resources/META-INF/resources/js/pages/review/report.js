/** @import { GameRecord } from "../../shared/replay/playback.js" */
/** @import { Color, Fault, Forbidden, Game, Point } from "../../shared/net/types.js" */
/** @import { Motif } from "../../shared/engine/words.js" */

import { faultOf, isTemporary, request } from "../../shared/net/api.js";
import { asSgf } from "../../shared/replay/links.js";
import { redraw } from "../../shared/view/screen.js";

/**
 * @typedef {object} ReviewedMove
 * @property {number} ply
 * @property {Color} color
 * @property {number} winRate
 * @property {"inaccuracy" | "mistake" | "blunder" | "missed-win" | null} mark
 * @property {Point | null} best
 * @property {Point[]} line
 * @property {Point[]} toughest
 * @property {Forbidden["kind"] | null} foul
 * @property {Motif | null} missed
 * @property {{motif: Motif, line: Point[]} | null} allowed
 */

/**
 * The line that a marked move should have started: one that holds, or else one that holds out.
 * @param {ReviewedMove} move
 */
export const adviceOn = ({ line, toughest }) => (line.length ? line : toughest);

const FIRST_MS = 400;
const NEXT_MS = 800;
const RETRY_MS = 3000;

/** The server's review of a record, asked for again and again until it is complete. */
export class Report {
  /** @type {ReviewedMove[]} */
  moves = [];
  /** @type {number | null} */
  lostAt = null;
  /** @type {number | null} */
  lostFrom = null;
  progress = 0;
  complete = false;
  /** @type {Fault | null} */
  fault = null;
  #game;

  /**
   * @param {GameRecord} record
   * @param {Game["opening"]} opening
   * @param {() => void} onNews
   */
  constructor(record, opening, onNews) {
    this.#game = { moves: asSgf(record), opening };
    this.#follow(onNews);
  }

  /** Whether the server will not review this game, however often it is asked. */
  get refused() {
    return !!this.fault && !isTemporary(this.fault);
  }

  get marked() {
    return this.moves.filter((move) => move.mark);
  }

  /**
   * The verdict on a move in place of one of the game's.
   * @type {(ply: number, point: Point) => Promise<ReviewedMove>}
   */
  judge(ply, { row, col }) {
    return request("POST", "/review/try", { body: { ...this.#game, ply, row, col } });
  }

  /** @param {() => void} onNews */
  async #follow(onNews) {
    for (let timeMs = FIRST_MS; !this.complete; timeMs = NEXT_MS) {
      const news = await request("POST", "/review", { body: { ...this.#game, timeMs } }).then(
        (answer) => ({ ...answer, fault: null }),
        (error) => ({ fault: faultOf(error) }),
      );
      Object.assign(this, news);
      onNews();
      redraw();
      if (!news.fault) continue;
      if (this.refused) return;
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
}
