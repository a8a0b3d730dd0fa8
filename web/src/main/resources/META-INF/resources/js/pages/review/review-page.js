/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { PlayedGame } from "../../shared/engine/types.js" */
/** @import { Fault, Point, Replay } from "../../shared/net/types.js" */
/** @import { GameRecord } from "../../shared/replay/playback.js" */
/** @import { ReviewedMove } from "./report.js" */
import { Board } from "../../shared/board/board.js";
import { findAt, samePoint } from "../../shared/board/notation.js";
import { Findings } from "../../shared/engine/findings.js";
import { Line } from "../../shared/engine/line.js";
import { COLORS, opposite } from "../../shared/game/words.js";
import { faultOf } from "../../shared/net/api.js";
import { Playback } from "../../shared/replay/playback.js";
import { preferences } from "../../shared/settings/preferences.js";
import { t } from "../../shared/texts/texts.js";
import { afterDraw, focusOn, redraw } from "../../shared/view/screen.js";
import { announce, toast } from "../../shared/widgets/notices.js";
import { adviceOn, Report } from "./report.js";
import { SIGNS, tryText, verdictText } from "./words.js";

/**
 * A look for a better move than the one on show.
 * @typedef {{point?: Point, verdict?: ReviewedMove, fault?: Fault}} Retry
 */

/** @typedef {Pick<Replay, "size" | "names" | "reason"> & PlayedGame} Reviewable */

/**
 * @param {Replay} game
 * @returns {GameRecord}
 */
export function recordOf(game) {
  const { rule, size, colors, reason, ply } = game;
  const setup = COLORS.flatMap((color) => game.setup[color].map((point) => ({ ...point, color })));
  // A move on a stone or off the board ends the game without being part of it.
  const end = ply ? ply - (reason === "illegal" ? 1 : 0) : undefined;
  const moves = game.moves.slice(0, end).map((point, i) => ({ point, color: colors[i] }));
  return { rule, size, setup, moves, opening: game.info.opening };
}

/** A game, its review, and what the visitor is doing with them. */
export class ReviewPage {
  board = new Board((point) => this.#try(point));
  playback = new Playback(() => this.#onStep());
  /** @type {{kind: "proof" | "better", line: Line} | null} */
  aside = null;
  /** @type {Retry | null} */
  retry = null;
  #findings = new Findings();
  /** Until the visitor takes over, the board follows the losing move as the review finds it. */
  #following = true;

  /**
   * @param {Reviewable} game
   * @param {string} sgf its whole record
   */
  constructor(game, sgf) {
    this.game = game;
    this.sgf = sgf;
    this.playback.record = game.record;
    this.report = new Report(game, () => this.#onNews());
  }

  /** @returns {ReviewedMove | undefined} */
  get move() {
    return this.report.moves[this.playback.ply - 1];
  }

  /** The review of the move that was tried instead. */
  get tried() {
    return this.retry?.verdict;
  }

  /** @returns {Position} */
  get position() {
    const { playback, move, aside, retry } = this;
    const played = playback.position(preferences.value.numbers);
    const { point } = playback.record.moves[playback.ply - 1] ?? {};
    const stones = played.stones.filter((stone) => !samePoint(stone, point));
    const before = { ...played, stones, last: playback.record.moves[playback.ply - 2]?.point };
    /** @type {Position} */
    let shown = played;
    if (move && retry) {
      const tried = retry.point
        ? [{ ...retry.point, color: move.color, pending: !this.tried }]
        : [];
      const last = retry.point ?? before.last;
      shown = {
        ...before,
        stones: [...stones, ...tried],
        last,
        next: retry.point ? null : move.color,
      };
    } else if (move?.mark && point) {
      shown = {
        ...played,
        signs: [{ ...point, text: SIGNS[move.mark], kind: `badge ${move.mark}` }],
      };
    }
    if (aside) shown = aside.line.over(aside.kind === "better" ? before : shown);
    return this.#findings.over(shown, playback.record.rule);
  }

  /** @param {ReviewedMove} move the one that was played, or the one that was tried */
  showProof({ color, allowed }) {
    this.#show("proof", new Line(opposite(color), allowed?.line ?? [], this.game.size));
  }

  /** @param {ReviewedMove} move */
  showBetter(move) {
    this.#setRetry(null);
    this.#show("better", new Line(move.color, adviceOn(move), this.game.size));
  }

  tryAgain() {
    this.aside = null;
    this.#setRetry({});
    afterDraw(() => focusOn(".board"));
  }

  /** Leaves a line for the try that it belongs to, and a try for the game. */
  back() {
    if (!this.aside) this.#setRetry(null);
    this.aside = null;
    redraw();
  }

  /** @type {(kind: "proof" | "better", line: Line) => void} */
  #show(kind, line) {
    this.#following = false;
    this.aside = { kind, line };
    line.stepTo(1);
  }

  /** @param {Retry | null} retry */
  #setRetry(retry) {
    this.#following = false;
    this.retry = retry;
    redraw();
  }

  /** @param {Point} point */
  async #try(point) {
    const { move, position } = this;
    const { record, ply } = this.playback;
    if (!move) return;
    const refusal = findAt(position.stones, point)
      ? t("code.occupied")
      : findAt(position.crosses, point)?.note;
    if (refusal) return toast(refusal);
    if (samePoint(point, record.moves[ply - 1].point)) return toast(t("retry.same"));
    const retry = { point };
    this.#setRetry(retry);
    const news = await this.report.judge(ply, point).then(
      (verdict) => ({ verdict }),
      (error) => ({ fault: faultOf(error) }),
    );
    if (this.retry !== retry) return;
    this.#setRetry({ point, ...news });
    if (this.tried) announce(tryText(this.tried, move));
  }

  #onStep() {
    this.aside = null;
    this.#setRetry(null);
  }

  #onNews() {
    const { lostAt, complete } = this.report;
    if (complete) announce(verdictText(this));
    if (!this.#following || !lostAt) return;
    this.playback.goTo(lostAt);
    this.#following = true;
  }
}
