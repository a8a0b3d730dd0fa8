// A learner's try at one board of a lesson.
/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Judgement, Situation } from "../../shared/engine/device.js" */
/** @import { Task } from "../../shared/lessons/lessons.js" */
/** @import { Color, Fault, Point, Rule } from "../../shared/net/types.js" */
/** @import { Answer } from "./judge.js" */

import { Board } from "../../shared/board/board.js";
import { findAt, pointName } from "../../shared/board/notation.js";
import { judge } from "../../shared/engine/device.js";
import { colorText } from "../../shared/engine/words.js";
import { lineOf, stonesOf } from "../../shared/lessons/lessons.js";
import { faultOf } from "../../shared/net/api.js";
import { marksOf } from "../../shared/replay/marks.js";
import { sound } from "../../shared/settings/sounds.js";
import { t } from "../../shared/texts/texts.js";
import { redraw } from "../../shared/view/screen.js";
import { announce, toast } from "../../shared/widgets/notices.js";
import { after, answerTo, answerToChoice, hintFor } from "./judge.js";

/** Slow enough to follow, and a long line still ends within some seconds. */
const MOVE_MS = 450;

export class Attempt {
  board = new Board((point) => this.#play(point));
  /** @type {Point[]} */
  played = [];
  /** @type {Answer | null} */
  answer = null;
  /** @type {Point | null} */
  hinted = null;
  /** @type {Fault | null} */
  fault = null;
  busy = false;

  /** @type {Judgement | null} */
  #judgement = null;
  /** @type {Point | null} the learner's stone while it is being judged */
  #pending = null;
  #left = false;

  /** @param {Task} task @param {Rule} rule */
  constructor(task, rule) {
    this.task = task;
    /** @type {Situation} */
    this.situation = { rule, size: task.rows.length, stones: stonesOf(task.rows), turn: task.turn };
    this.#judge().catch((error) => this.#fail(error));
  }

  get state() {
    return this.answer?.state ?? "open";
  }

  /** Whether the board is answered by a button instead of a stone. */
  get isQuestion() {
    return this.task.goal === "verdict" || this.task.goal === "choose";
  }

  /** @returns {Position} */
  get position() {
    const { size, stones, turn } = this.situation;
    const open = this.state === "open";
    const marks = this.#judgement && marksOf(this.#judgement, size);
    const asksForFoul = open && (this.task.goal === "foul" || this.task.goal === "verdict");
    const asked = asksForFoul && this.isQuestion ? lineOf(this.task)[0] : null;
    const sign = this.hinted ?? asked;
    // White may play on Black's forbidden points, so there they are only signs.
    const fouls = asksForFoul ? [] : (marks?.crosses ?? []);
    const theirs = fouls.filter(({ color }) => color !== this.task.turn);
    const fixed = stones.length - this.played.length;
    const numbered = this.played.length > 2 && !open;
    return {
      rows: size,
      cols: size,
      stones: [
        ...stones.map((stone, i) =>
          numbered && i >= fixed ? { ...stone, label: `${i - fixed + 1}` } : stone,
        ),
        ...(this.#pending ? [{ ...this.#pending, color: turn }] : []),
      ],
      last: this.#pending ?? this.played.at(-1),
      wins: this.#judgement?.lines.map((line) => line.stones),
      nonWins: marks?.nonWins,
      crosses: fouls.filter((each) => !theirs.includes(each)),
      signs: [
        ...theirs.map((each) => ({ ...each, text: "✕", kind: "foul" })),
        ...(sign ? [{ ...sign, text: asked ? "?" : "!", kind: "note" }] : []),
      ],
      next: open && !this.busy && !this.isQuestion ? turn : null,
    };
  }

  /** Stops playing out a line that nobody is looking at any more. */
  leave() {
    this.#left = true;
  }

  /** @param {Color | "legal" | "forbidden"} choice */
  choose(choice) {
    return this.#show(answerToChoice(this.task, this.situation, choice));
  }

  async hint() {
    const asked = this.situation;
    const point = await hintFor(this.task, asked, this.played).catch((error) => this.#fail(error));
    if (this.situation === asked && !this.busy) this.hinted = point ?? null;
    redraw();
  }

  /** @param {Point} point */
  #play(point) {
    if (findAt(this.situation.stones, point)) return toast(t("code.occupied"));
    this.#pending = point;
    return this.#show(answerTo(this.task, this.situation, point));
  }

  /** @param {Promise<Answer>} judging */
  async #show(judging) {
    this.busy = true;
    this.hinted = this.fault = null;
    redraw();
    try {
      const answer = await judging;
      this.#pending = null;
      for (const [i, point] of answer.moves.entries()) {
        if (i) await new Promise((wake) => setTimeout(wake, MOVE_MS));
        if (this.#left) return;
        // A refutation is told while it is played out, and can be cut short by trying again.
        if (i && answer.state !== "open") this.answer = answer;
        await this.#place(point);
      }
      this.answer = answer;
      if (answer.state === "right") sound("start");
    } catch (error) {
      this.#fail(error);
    } finally {
      this.#pending = null;
      this.busy = false;
      redraw();
    }
  }

  /** @param {Point} point */
  #place(point) {
    const { turn, size } = this.situation;
    announce(`${colorText(turn)} ${pointName(point, size)}`);
    this.situation = after(this.situation, point);
    this.played.push(point);
    sound("stone");
    redraw();
    return this.#judge();
  }

  async #judge() {
    this.#judgement = await judge(this.situation);
    redraw();
  }

  /** @param {unknown} error */
  #fail(error) {
    this.fault = faultOf(error);
    redraw();
  }
}
