/** @import { Frame, Position } from "../board/drawing.js" */
/** @import { Motif } from "../engine/words.js" */
/** @import { Fault, Point } from "../net/types.js" */
/** @import { Change, Judge, Puzzle, Verdict } from "./types.js" */
import { Board } from "../board/board.js";
import { DEFENCE_REACH, frameAround } from "../board/frame.js";
import { findAt, pointName } from "../board/notation.js";
import { Findings } from "../engine/findings.js";
import { Line } from "../engine/line.js";
import { opposite } from "../game/words.js";
import { faultOf } from "../net/api.js";
import { countToday } from "../progress/progress.js";
import { colorAt, moveText } from "../replay/playback.js";
import { sound } from "../settings/sounds.js";
import { t } from "../texts/texts.js";
import { afterDraw, focusOn, redraw } from "../view/screen.js";
import { announce, dismissToast, toast } from "../widgets/notices.js";

/** Long enough to see one stone land before the next. */
const STONE_MS = 450;

const pause = () => new Promise((wake) => setTimeout(wake, STONE_MS));
const findings = new Findings();

/** One puzzle on the board, and how far the visitor has got with it. */
export class Attempt {
  board = new Board((point) => this.#play(point));
  /** @type {"solving" | "solved" | "failed" | "shown"} */
  state = "solving";
  /** @type {Point | null} the move that the judge has yet to answer */
  pending = null;
  /** @type {Point | null} */
  hinted = null;
  /** @type {Line | null} the failed move with its refutation, or the solution */
  line = null;
  /** @type {Motif | null} how the opponent wins after the failed move */
  motif = null;
  /** @type {Change | null} the first that the server has given on this page */
  score = null;
  /** Whether a result or a hint has been noted, so that further help changes nothing. */
  counted = false;
  /** @type {{fault: Fault, again: () => Promise<void>} | null} */
  trouble = null;
  wholeBoard = false;
  /** Called after each verdict on a move. */
  onVerdict = () => {};
  /** @type {Frame | undefined} */
  #frame;
  #busy = false;

  /**
   * @param {Puzzle} puzzle
   * @param {Judge} judge
   * @param {Point[]} moves both sides' moves so far, all of which have kept the win
   */
  constructor(puzzle, judge, moves = []) {
    this.puzzle = puzzle;
    this.judge = judge;
    this.moves = moves;
  }

  get isOver() {
    return this.state === "solved" || this.state === "shown";
  }

  get awaitsReply() {
    return this.state === "solving" && (!!this.pending || this.moves.length % 2 === 1);
  }

  /** The game up to what is on the board. */
  get record() {
    const { rule, size, moves } = this.puzzle;
    const played = [...moves, ...this.moves].map((point, i) => ({ point, color: colorAt(i) }));
    return { rule, size, setup: [], moves: [...played, ...(this.line?.moves ?? [])] };
  }

  /** @returns {Position} */
  get position() {
    const { size, rule, turn, moves } = this.puzzle;
    const stones = [...moves, ...this.moves].map((point, i) => ({ ...point, color: colorAt(i) }));
    const pending = this.pending ? [{ ...this.pending, color: turn, pending: true }] : [];
    const next = this.state === "solving" && !this.awaitsReply ? turn : null;
    const signs = this.hinted && next ? [{ ...this.hinted, text: "", kind: "choice best" }] : [];
    const played = {
      rows: size,
      cols: size,
      stones: [...stones, ...pending],
      last: stones.at(-1),
      next,
      signs,
    };
    const position = this.line?.over(played) ?? played;
    const toCome = this.line?.moves.map(({ point }) => point) ?? [];
    const reach = this.puzzle.goal === "defend" ? DEFENCE_REACH : undefined;
    this.#frame = frameAround([...played.stones, ...signs, ...toCome], size, this.#frame, reach);
    // Until a try ends there is no five to mark, and only two rules have points to cross out.
    const hasMarks = this.state !== "solving" || rule === "renju" || rule === "omok";
    return {
      ...(hasMarks ? findings.over(position, rule) : position),
      frame: this.wholeBoard ? undefined : this.#frame,
    };
  }

  hint() {
    return this.#ask(async () => {
      this.hinted = (await this.judge.hint(this.moves)).point;
      this.counted = true;
      this.tryAgain();
      announce(pointName(this.hinted, this.puzzle.size));
    });
  }

  /**
   * Help from elsewhere counts as a hint, so the judge hears of it first.
   * @param {string} address
   */
  seekHelpAt(address) {
    return this.#ask(async () => {
      await this.judge.hint(this.moves);
      this.counted = true;
      location.assign(address);
    });
  }

  showSolution() {
    return this.#ask(async () => {
      const { line, score } = await this.judge.solution(this.moves);
      this.score ??= score ?? null;
      this.counted = true;
      this.state = "shown";
      this.motif = null;
      this.#playOut(line);
    });
  }

  /** Goes back to before the move that failed. */
  tryAgain() {
    this.state = "solving";
    this.line = this.motif = null;
    afterDraw(() => focusOn(".board[tabindex]"));
  }

  /** @param {Point} point */
  #play(point) {
    const { stones, crosses } = this.position;
    const refusal = findAt(stones, point) ? t("code.occupied") : findAt(crosses, point)?.note;
    if (refusal) return toast(refusal);
    dismissToast();
    return this.#ask(async () => {
      this.pending = point;
      sound("stone");
      const seen = pause();
      const verdict = await this.judge.attempt([...this.moves, point]);
      this.pending = null;
      await this.#follow(point, verdict, seen);
      this.onVerdict();
    });
  }

  /** @type {(point: Point, verdict: Verdict, seen: Promise<unknown>) => Promise<void>} */
  async #follow(point, { status, reply, line = [], motif = null, score = null }, seen) {
    this.score ??= score;
    this.counted ||= status !== "continue";
    if (status !== "continue") this.state = status;
    if (status === "failed") {
      this.motif = motif;
      this.#playOut([point, ...line]);
      return;
    }
    this.moves = [...this.moves, point];
    this.hinted = null;
    if (status === "solved") {
      sound("win");
      countToday();
    } else if (reply) {
      redraw();
      await seen;
      this.moves = [...this.moves, reply];
      sound("stone");
      announce(moveText({ color: opposite(this.puzzle.turn), point: reply }, this.puzzle.size));
    }
  }

  /**
   * Lays a line down stone by stone, until the visitor steps through it themselves or moves on.
   * @param {Point[]} points
   */
  async #playOut(points) {
    const line = new Line(this.puzzle.turn, points, this.puzzle.size);
    this.line = line;
    line.stepTo(1);
    for (let shown = 1; shown < points.length; shown++) {
      await pause();
      if (this.line !== line || line.shown !== shown) return;
      line.stepTo(shown + 1);
      sound("stone");
    }
  }

  /**
   * One request is on its way at a time. Any of them may be sent twice.
   * @type {(work: () => Promise<void>) => Promise<void>}
   */
  async #ask(work) {
    if (this.#busy) return;
    this.#busy = true;
    this.trouble = null;
    redraw();
    try {
      await work();
    } catch (error) {
      this.trouble = { fault: faultOf(error), again: () => this.#ask(work) };
    } finally {
      this.pending = null;
      this.#busy = false;
      redraw();
    }
  }
}
