/** @import { Judgement } from "../../shared/engine/device.js" */
/** @import { Color, Fault, Point } from "../../shared/net/types.js" */
/** @import { LocalGame, Terms } from "./game.js" */
import { bestMove, fieldsOf, judge, judgeMove } from "../../shared/engine/device.js";
import { checkFairPlay } from "../../shared/engine/fair-play.js";
import { faultOf } from "../../shared/net/api.js";
import { beatRung } from "../../shared/progress/progress.js";
import { forbiddenText } from "../../shared/replay/marks.js";
import { Stored } from "../../shared/storage/stored.js";
import { t } from "../../shared/texts/texts.js";
import { redraw } from "../../shared/view/screen.js";
import { toast } from "../../shared/widgets/notices.js";
import {
  afterMove,
  afterThinking,
  beatenRung,
  isClockRunning,
  isComputersTurn,
  newGame,
  situationOf,
} from "./game.js";

/** A reply that lands with one's own stone is easily missed. */
const SHORTEST_REPLY_MS = 400;
/** As long as the server's computer thinks. */
const LEVEL_MS = 1500;
/** An opponent on the ladder counts positions, and only a very slow browser gets this far. */
const RUNG_MS = 10_000;
/** The computer spends at most this share of its clock on a move. */
const CLOCK_SHARE = 1 / 20;

/** Changes with everything but the clocks. @param {LocalGame | null} game */
const stateOf = (game) => JSON.stringify([game?.seed, game?.moves, game?.result]);

/** The one game that this browser keeps, which all its tabs share, and the computer's part in it. */
export class CurrentGame {
  /** @type {Judgement | null} of the latest position, once the rules have answered */
  judgement = null;
  /** @type {Point | null} a move that the rules have yet to answer */
  pending = null;
  /** @type {Fault | null} why the rules or the computer cannot answer */
  fault = null;

  #kept = new Stored("local-game", { game: /** @type {LocalGame | null} */ (null) }, () =>
    this.#changed(),
  );
  #seen = this.game;
  #onChange;
  /** @type {number | null} since when the game has been in sight, or its last move; null if it is not */
  #since = null;
  #work = new AbortController();

  /** @param {(before: LocalGame | null, game: LocalGame) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get game() {
    return this.#kept.value.game;
  }

  /**
   * The clocks run, and the computer thinks, only while the game is in sight.
   * @param {boolean} inSight
   */
  show(inSight) {
    if (inSight === (this.#since !== null)) return;
    if (this.game && isClockRunning(this.game)) this.change((game) => game);
    this.#since = inSight ? performance.now() : null;
    this.resume();
  }

  /** @param {Terms} terms */
  start(terms) {
    this.#kept.update({ game: newGame(terms, Math.floor(Math.random() * 2 ** 31)) });
  }

  /** @type {(color: Color) => number} */
  leftMs(color) {
    return this.game ? afterThinking(this.game, this.#thoughtMs()).leftMs[color] : 0;
  }

  /**
   * Applies a step to the game, unless it is over or the time has run out first.
   * @param {(game: LocalGame) => LocalGame | null} step
   */
  change(step) {
    if (!this.game || this.game.result) return;
    const timed = afterThinking(this.game, this.#thoughtMs());
    const game = timed.result ? timed : (step(timed) ?? timed);
    if (this.#since !== null) this.#since = performance.now();
    this.#kept.update({ game });
    const beaten = beatenRung(game);
    if (beaten) beatRung(beaten);
  }

  /** @param {Point} point */
  async play(point) {
    const { game } = this;
    if (!game || this.pending) return;
    this.pending = point;
    redraw();
    await this.#place(game, point).catch((error) => this.#fail(error));
    this.pending = null;
    redraw();
  }

  /** Asks the rules about the latest position, and the computer if it is to move. */
  resume() {
    const { game } = this;
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.fault = null;
    if (game && this.#since !== null) {
      this.#answer(game, signal).catch((error) => signal.aborted || this.#fail(error));
    }
    redraw();
  }

  /** @type {(game: LocalGame, signal: AbortSignal) => Promise<void>} */
  async #answer(game, signal) {
    const situation = situationOf(game);
    const judgement = await judge(situation);
    signal.throwIfAborted();
    this.judgement = judgement;
    redraw();
    if (!game.computer || !isComputersTurn(game)) return;
    if (game.start.stones.length) await checkFairPlay(fieldsOf(situation));
    const { level, rung, color } = game.computer;
    const clockMs = game.clock ? Math.ceil(this.leftMs(color) * CLOCK_SHARE) : Infinity;
    const timeMs = Math.min(rung ? RUNG_MS : LEVEL_MS, clockMs);
    const [point] = await Promise.all([
      bestMove(situation, { level, rung, seed: game.seed, timeMs, signal }),
      new Promise((wake) => setTimeout(wake, Math.min(SHORTEST_REPLY_MS, clockMs))),
    ]);
    if (point && !signal.aborted) await this.#place(game, point);
  }

  /** @type {(game: LocalGame, point: Point) => Promise<void>} */
  async #place(game, point) {
    const verdict = await judgeMove(situationOf(game), point);
    if (stateOf(game) !== stateOf(this.game)) return;
    if (verdict.outcome === "foul") return toast(forbiddenText(verdict.foul, game.start.size));
    if (verdict.outcome === "occupied" || verdict.outcome === "off-board")
      return toast(t("code.occupied"));
    this.pending = null;
    this.change((now) => afterMove(now, point, verdict));
  }

  #changed() {
    const before = this.#seen;
    const { game } = this;
    this.#seen = game;
    // Another tab has booked the time up to now.
    if (this.#since !== null) this.#since = performance.now();
    if (stateOf(before) !== stateOf(game)) {
      this.judgement = null;
      this.resume();
      if (game) this.#onChange(before, game);
    }
    redraw();
  }

  /** @param {unknown} error */
  #fail(error) {
    this.fault = faultOf(error);
    redraw();
  }

  #thoughtMs() {
    return this.#since === null ? 0 : performance.now() - this.#since;
  }
}
