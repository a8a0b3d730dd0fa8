/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Color, Fault, Point, Rule } from "../../shared/net/types.js" */
/** @import { Motif } from "../../shared/engine/words.js" */
import { Board } from "../../shared/board/board.js";
import { findAt, pointName } from "../../shared/board/notation.js";
import { Findings } from "../../shared/engine/findings.js";
import { Line } from "../../shared/engine/line.js";
import { opposite } from "../../shared/game/words.js";
import { requestAsMe } from "../../shared/identity/identity.js";
import { faultOf } from "../../shared/net/api.js";
import { colorAt, moveText } from "../../shared/replay/playback.js";
import { t } from "../../shared/texts/texts.js";
import { afterDraw, focusOn, redraw } from "../../shared/view/screen.js";
import { announce, dismissToast, toast } from "../../shared/widgets/notices.js";

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {number} size
 * @property {Rule} rule
 * @property {Point[]} moves
 * @property {Color} turn
 * @property {number} rating
 * @property {string | null} gameId
 */

/** @typedef {{rating: number, provisional: boolean, solved: number, failed: number}} Score */
/** @typedef {Score & {change: number, firstTry: "solved" | "failed" | "helped", repeated: boolean}} Change */

/** One puzzle on the board, and how far the visitor has got with it. */
export class Attempt {
  board = new Board((point) => this.#play(point));
  /** @type {"solving" | "solved" | "failed" | "shown"} */
  state = "solving";
  /** @type {Point | null} the move that the server has yet to answer */
  pending = null;
  /** @type {Point | null} */
  hinted = null;
  /** @type {Line | null} the failed move with its refutation, or the solution */
  line = null;
  /** @type {Motif | null} how the defender wins after the failed move */
  motif = null;
  /** @type {Change | null} the first that the server has given on this page */
  score = null;
  /** Whether the server has noted a result or a hint, so that further help changes nothing. */
  counted = false;
  /** @type {{fault: Fault, again: () => Promise<void>} | null} */
  trouble = null;
  #findings = new Findings();
  #busy = false;

  /**
   * @param {Puzzle} puzzle
   * @param {Point[]} moves both sides' moves so far, all of which have kept the win
   */
  constructor(puzzle, moves) {
    this.puzzle = puzzle;
    this.moves = moves;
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
    const next = this.state === "solving" && !this.pending ? turn : null;
    const signs = this.hinted && next ? [{ ...this.hinted, text: "", kind: "choice best" }] : [];
    const position = {
      rows: size,
      cols: size,
      stones: [...stones, ...pending],
      last: stones.at(-1),
      next,
      signs,
    };
    return this.#findings.over(this.line?.over(position) ?? position, rule);
  }

  hint() {
    return this.#ask("hint", this.moves, ({ point }) => {
      this.hinted = point;
      this.tryAgain();
      announce(t("puzzle.hinted", { point: pointName(point, this.puzzle.size) }));
    });
  }

  /**
   * Help from elsewhere counts as a hint, so the server hears of it first.
   * @param {string} address
   */
  seekHelpAt(address) {
    return this.#ask("hint", this.moves, () => location.assign(address));
  }

  showSolution() {
    return this.#ask("solution", this.moves, ({ line }) => {
      this.state = "shown";
      this.line = new Line(this.puzzle.turn, line, this.puzzle.size);
    });
  }

  /** Goes back to before the move that failed. */
  tryAgain() {
    this.state = "solving";
    this.line = this.motif = null;
    afterDraw(() => focusOn(".board"));
  }

  /** @param {Point} point */
  #play(point) {
    const { stones, crosses } = this.position;
    const refusal = findAt(stones, point) ? t("code.occupied") : findAt(crosses, point)?.note;
    if (refusal) return toast(refusal);
    if (this.#busy) return;
    dismissToast();
    return this.#send(point);
  }

  /** @param {Point} point */
  async #send(point) {
    const { turn, size } = this.puzzle;
    this.pending = point;
    await this.#ask("attempts", [...this.moves, point], ({ status, reply, line, motif }) => {
      if (status === "failed") {
        this.line = new Line(turn, [point, ...line], size, line.length + 1);
        this.motif = motif;
      } else {
        this.moves = [...this.moves, point, ...(reply ? [reply] : [])];
        this.hinted = null;
      }
      if (status === "continue") announce(moveText({ color: opposite(turn), point: reply }, size));
      else this.state = status;
      // A reload goes on from here.
      if (history.state?.puzzle !== this.puzzle.id) return;
      history.replaceState({ ...history.state, moves: status === "solved" ? [] : this.moves }, "");
    });
  }

  /**
   * One request is on its way at a time. Any of them may be sent twice.
   * @type {(route: string, moves: Point[], use: (answer: any) => void) => Promise<void>}
   */
  async #ask(route, moves, use) {
    if (this.#busy) return;
    this.#busy = true;
    this.trouble = null;
    redraw();
    try {
      const answer = await requestAsMe("POST", `/puzzles/${this.puzzle.id}/${route}`, {
        body: { moves },
      });
      this.score ??= answer.score ?? null;
      this.counted ||= answer.status !== "continue";
      use(answer);
    } catch (error) {
      this.trouble = { fault: faultOf(error), again: () => this.#ask(route, moves, use) };
    }
    this.pending = null;
    this.#busy = false;
    redraw();
  }
}
