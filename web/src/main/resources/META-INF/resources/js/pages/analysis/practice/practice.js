/** @import { Position } from "../../../shared/board/drawing.js" */
/** @import { Fault, Point, Rule } from "../../../shared/net/types.js" */
/** @import { Node } from "../../../shared/tree/tree.js" */
/** @import { Sheet } from "../tree-editor.js" */
/** @import { Task } from "./drill.js" */
import { Board } from "../../../shared/board/board.js";
import { findAt } from "../../../shared/board/notation.js";
import { Findings } from "../../../shared/engine/findings.js";
import { requestAsMe } from "../../../shared/identity/identity.js";
import { faultOf } from "../../../shared/net/api.js";
import { t } from "../../../shared/texts/texts.js";
import { atPly } from "../../../shared/tree/places.js";
import { labelsOf, moveOf, positionAt, sizeOf } from "../../../shared/tree/tree.js";
import { redraw } from "../../../shared/view/screen.js";
import { toast } from "../../../shared/widgets/notices.js";
import { asksAnything, Drill } from "./drill.js";
import { keepMissed, missedIn } from "./missed.js";

/** Long enough to see one's own stone land. */
const REPLY_MS = 450;

/**
 * What a study's pupils are set, unless it is no exercise or has no move for them to find.
 * @param {Sheet} sheet
 * @returns {Task | null}
 */
export function exerciseOf({ study, root }) {
  if (!study?.exercise) return null;
  const { color, ply } = study.exercise;
  const task = { start: atPly(root, ply), color, strict: true };
  return asksAnything(task.start, task) ? task : null;
}

/** An exercise or a drill that is under way: its board, its pace, and the word to the teacher. */
export class Practice {
  board = new Board((point) => this.#play(point));
  /** A pupil is told who will see the result, and only then begins. */
  begun;
  /** Whether the owner is to hear that the pupil has finished. */
  listed = false;
  /** @type {"sending" | "sent" | Fault | null} */
  report = null;
  /** @type {{point: Point, node?: Node} | null} the wrong move that was just tried */
  wrong = null;
  /** @type {Point | null} */
  hint = null;
  /** @type {Node[]} the nodes reached since the reader's last turn, whose comments are on show */
  reached;
  #findings = new Findings();
  #missed;
  #timer = 0;

  /**
   * @param {Sheet} sheet
   * @param {Rule} rule
   * @param {Task} task
   * @param {"exercise" | "trial" | "drill"} kind a trial is an owner's look at their own exercise
   */
  constructor(sheet, rule, task, kind) {
    this.sheet = sheet;
    this.rule = rule;
    this.task = task;
    this.kind = kind;
    this.#missed = kind === "drill" ? missedIn(sheet, task.color) : null;
    this.drill = new Drill(task, this.#missed);
    this.reached = [this.drill.node];
    this.begun = kind !== "exercise";
    if (this.begun) this.#goOn();
  }

  get size() {
    return sizeOf(this.sheet.root);
  }

  /** @returns {Position} */
  get position() {
    const { size, drill, wrong, hint } = this;
    const stones = positionAt(drill.node).stones.map((stone) => ({ ...stone, label: undefined }));
    const last = findAt(stones, moveOf(drill.node)?.point);
    const next = this.begun && drill.state === "asking" ? this.task.color : null;
    const position = this.#findings.over({ rows: size, cols: size, stones, last, next }, this.rule);
    const signs = [
      ...(wrong ? [{ ...wrong.point, text: "✕", kind: "note wrong" }] : []),
      ...(hint ? [{ ...hint, text: "", kind: `foreseen of-${this.task.color}` }] : []),
      ...this.#labels,
    ];
    return {
      ...position,
      stones: stones.map((stone) => ({ ...stone, label: findAt(signs, stone)?.text })),
      signs: signs.filter((sign) => findAt(signs, sign) === sign && !findAt(stones, sign)),
    };
  }

  /** A teacher's "A or B?" needs its labels. A library's mark its moves, and so do labels on right ones alone. */
  get #labels() {
    const { node, right } = this.drill;
    const labels = labelsOf(node);
    const answers = right.flatMap((each) => moveOf(each)?.point ?? []);
    const free = labels.filter((label) => !findAt(positionAt(node).stones, label));
    const telling = free.length > 0 && free.every((label) => findAt(answers, label));
    return this.kind === "drill" || telling ? [] : labels;
  }

  /** @param {boolean} listed */
  begin(listed) {
    this.begun = true;
    this.listed = listed;
    this.#goOn();
  }

  showHint() {
    if (!this.hint) this.drill.miss();
    this.hint = moveOf(this.drill.right[0])?.point ?? null;
    this.wrong = null;
    this.#goOn();
  }

  nextLine() {
    this.drill.nextLine();
    this.reached = [this.drill.node];
    this.#goOn();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** The server keeps the first report, so one whose answer was lost can be sent again. */
  async sendReport() {
    const body = { mistakes: this.drill.mistakes };
    this.report = "sending";
    redraw();
    const path = `/studies/${this.sheet.study?.id}/exercise/finishers`;
    this.report = await requestAsMe("POST", path, { body }).then(
      () => /** @type {const} */ ("sent"),
      faultOf,
    );
    redraw();
  }

  /** @param {Point} point */
  #play(point) {
    if (findAt(positionAt(this.drill.node).stones, point)) return toast(t("code.occupied"));
    const { right, node } = this.drill.play(point);
    this.wrong = right ? null : { point, node };
    if (right) {
      this.hint = null;
      this.reached = [this.drill.node];
    }
    this.#goOn();
  }

  #goOn() {
    const { drill } = this;
    if (this.#missed) keepMissed(this.sheet, this.task.color, this.#missed);
    if (drill.state === "finished" && this.listed) this.sendReport();
    if (drill.state === "replying")
      this.#timer = setTimeout(() => {
        drill.reply();
        this.reached.push(drill.node);
        this.#goOn();
      }, REPLY_MS);
    redraw();
  }
}
