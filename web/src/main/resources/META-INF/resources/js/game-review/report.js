/** @import { GameRecord } from "../review/review.js" */
/** @import { Color, Fault, Point } from "../site/types.js" */
/** @import { Motif } from "../study/words.js" */
import { asSgf } from "../review/links.js";
import { faultOf, isTemporary, request } from "../site/api.js";
import { redraw } from "../site/screen.js";

/**
 * @typedef {object} ReviewedMove
 * @property {number} ply
 * @property {Color} color
 * @property {number} winRate
 * @property {"inaccuracy" | "mistake" | "blunder" | "missed-win" | null} mark
 * @property {Point | null} best
 * @property {Point[]} line
 * @property {Motif | null} missed
 * @property {{motif: Motif, line: Point[]} | null} allowed
 */

const FIRST_MS = 400;
const NEXT_MS = 800;
const RETRY_MS = 3000;

/** The server's review of a record, asked for again and again until it is complete. */
export class Report {
  /** @type {ReviewedMove[]} */
  moves = [];
  /** @type {number | null} */
  lostAt = null;
  progress = 0;
  complete = false;
  /** @type {Fault | null} */
  fault = null;
  #stopped = false;

  /**
   * @param {GameRecord} record
   * @param {() => void} onNews
   * @param {number} from the first move to review
   */
  constructor(record, onNews, from = 1) {
    this.#follow({ moves: asSgf(record), from }, onNews);
  }

  get marked() {
    return this.moves.filter((move) => move.mark);
  }

  /** The server stops working once nobody asks. */
  stop() {
    this.#stopped = true;
  }

  /** @type {(question: object, onNews: () => void) => Promise<void>} */
  async #follow(question, onNews) {
    for (let timeMs = FIRST_MS; !this.complete && !this.#stopped; timeMs = NEXT_MS) {
      const news = await request("POST", "/review", { body: { ...question, timeMs } }).then(
        (answer) => ({ ...answer, fault: null }),
        (error) => ({ fault: faultOf(error) }),
      );
      if (this.#stopped) return;
      Object.assign(this, news);
      onNews();
      redraw();
      if (!news.fault) continue;
      if (!isTemporary(news.fault)) return;
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
}
