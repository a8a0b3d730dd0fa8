/** @import { Position } from "../board/drawing.js" */
/** @import { Fault, Replay, Rule, Verdict } from "../site/types.js" */
import { marksOf } from "../review/marks.js";
import { MissedWins } from "../review/missed-wins.js";
import { Review } from "../review/review.js";
import { gridOf, Solver } from "../review/solver.js";
import { faultOf, request } from "../site/api.js";
import { preferences } from "../site/preferences.js";
import { redraw } from "../site/screen.js";
import { COLORS } from "../site/words.js";
import { diagramOf, Editor } from "./editor.js";
import { Source } from "./source.js";

/** @param {Position} position */
export const gridText = (position) =>
  gridOf(position)
    .map((cells) => cells.join(" "))
    .join("\n");

/** What the checker shows, a board or a place in a record, and the server's verdict on it. */
export class Checker {
  /** @type {Rule} */
  rule = "standard";
  source = new Source((isNew) => this.#onRead(isNew));
  editor = new Editor();
  solver = new Solver();
  review = new Review(() => this.judge());
  missed = new MissedWins(this.review, this.solver);
  /** Which of the source's entries is shown. */
  selected = 0;
  /** @type {Replay | null} null while a board is shown */
  game = null;
  /** @type {Verdict | null} */
  verdict = null;
  /** @type {Fault | null} */
  fault = null;
  /** Whether `verdict` is still that of an earlier position. */
  judging = false;

  #onChange;
  #asking = false;
  #changes = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @returns {Position} */
  get position() {
    const position = this.game
      ? this.review.position(preferences.value.numbers)
      : { ...this.editor.diagram, next: this.editor.next };
    if (!this.verdict || this.judging) return position;
    const wins = this.verdict.lines.map((line) => line.stones);
    return { ...position, ...marksOf(this.verdict, position.rows), wins };
  }

  /** What could not be read: the whole text, or the entry that is selected. */
  get misreading() {
    const entry = this.source.entries[this.selected];
    return this.source.fault ?? (entry && "error" in entry ? entry.error : null);
  }

  /** @param {number} index */
  select(index) {
    this.selected = index;
    const entry = this.source.entries[index];
    if (!entry || "error" in entry) return redraw();
    this.rule = entry.rule;
    if ("board" in entry) {
      this.game = null;
      this.editor.set(diagramOf(entry.board));
      return this.judge();
    }
    const { rule, size, colors } = entry;
    const setup = COLORS.flatMap((color) =>
      entry.setup[color].map((point) => ({ ...point, color })),
    );
    const moves = entry.moves.map((point, i) => ({ point, color: colors[i] }));
    this.review.record = { rule, size, setup, moves };
    this.game = entry;
    this.missed.find();
    this.review.toEnd();
  }

  /**
   * Changes the board by hand. The text box follows, so that the two never disagree.
   * @param {(editor: Editor) => void} change
   */
  edit(change) {
    change(this.editor);
    this.game = null;
    const { diagram } = this.editor;
    this.source.replace(diagram.stones.length ? gridText(diagram) : "");
    this.judge();
  }

  /** @param {Rule} rule */
  chooseRule(rule) {
    this.rule = this.source.chosen.rule = rule;
    if (this.source.entries.length) this.source.read(false);
    else this.judge();
  }

  /** @param {number} size */
  chooseSize(size) {
    this.source.chosen.size = size;
    if (this.game || this.source.fault) this.source.read(false);
    else this.edit((editor) => editor.resize(size));
  }

  /** Asks about one position at a time, so that dragging the slider sends no flood of requests. */
  async judge() {
    this.#changes++;
    this.judging = true;
    this.solver.clear();
    redraw();
    if (this.#asking) return;
    this.#asking = true;
    for (let judged = 0; judged !== this.#changes; ) {
      judged = this.#changes;
      const body = { board: gridOf(this.position), rule: this.rule };
      const outcome = await request("POST", "/check", { body }).then(
        (verdict) => ({ verdict, fault: null }),
        (error) => ({ verdict: null, fault: faultOf(error) }),
      );
      Object.assign(this, outcome);
    }
    this.#asking = this.judging = false;
    this.#onChange();
    redraw();
  }

  /** @param {boolean} isNew */
  #onRead(isNew) {
    const kept = !isNew && this.selected < this.source.entries.length;
    const ply = kept && this.game && !this.review.atEnd ? this.review.ply : null;
    this.select(kept ? this.selected : 0);
    if (ply !== null) this.review.goTo(ply);
  }
}
