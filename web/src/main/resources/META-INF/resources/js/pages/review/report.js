/** @import { Engine, PlayedGame } from "../../shared/engine/types.js" */
/** @import { Fault, Point } from "../../shared/net/types.js" */

import { askEngine, isDeviceFast } from "../../shared/engine/engine.js";
import { onServer, storedReview } from "../../shared/engine/on-server.js";
import { faultOf, isTemporary } from "../../shared/net/api.js";
import { redraw } from "../../shared/view/screen.js";

/** @typedef {import("../../shared/engine/types.js").ReviewedMove} ReviewedMove */

/**
 * The line that a marked move should have started: one that holds, or else one that holds out.
 * @param {ReviewedMove} move
 */
export const adviceOn = ({ line, toughest }) => (line.length ? line : toughest);

const FIRST_MS = 400;
const NEXT_MS = 800;
const STORED_MS = 1500;
const RETRY_MS = 3000;

/** The review of a record, asked for again and again until it is complete. */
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
  /** @type {<T>(question: (engine: Engine) => Promise<T>) => Promise<T>} whoever made the review */
  #ask = askEngine;

  /**
   * @param {PlayedGame} game
   * @param {() => void} onNews
   */
  constructor({ record, openingStones, players }, onNews) {
    this.#game = { record, openingStones, players };
    this.#follow(onNews);
  }

  /** Whether the engine will not review this game, however often it is asked. */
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
  judge(ply, point) {
    return this.#ask((engine) => engine.tryMove(this.#game, ply, point));
  }

  /** Takes the server's review, if it has a whole one already and says so soon. */
  async #takeStored() {
    if (!navigator.onLine) return false;
    /** @type {Promise<any>} */
    const late = new Promise((wake) => setTimeout(wake, STORED_MS));
    const stored = storedReview(this.#game).catch(faultOf);
    // The engine loads meanwhile, since most games have no review yet.
    isDeviceFast();
    const review = await Promise.race([stored, late]);
    if (!review?.complete) return false;
    Object.assign(this, review);
    this.#ask = (question) => question(onServer);
    return true;
  }

  /** @param {() => void} onNews */
  async #follow(onNews) {
    if (await this.#takeStored()) {
      onNews();
      return redraw();
    }
    for (let timeMs = FIRST_MS; !this.complete; timeMs = NEXT_MS) {
      const news = await askEngine((engine) => engine.review(this.#game, timeMs)).then(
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
