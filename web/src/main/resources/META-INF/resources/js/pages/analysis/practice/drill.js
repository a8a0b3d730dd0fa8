/** @import { Color, Point } from "../../../shared/net/types.js" */
/** @import { Node } from "../../../shared/tree/tree.js" */
import { samePoint } from "../../../shared/board/notation.js";
import { moveOf, pathTo } from "../../../shared/tree/tree.js";

/**
 * @typedef {object} Task
 * @property {Node} start
 * @property {Color} color the reader's
 * @property {boolean} strict whether only the tree's first choice is right, and any marked as good
 */

/** A line that was missed comes back after so many others. */
const LINES_BETWEEN = 1;

/**
 * The reader's moves that count as right. SGF marks a good move with TE and a bad one with BM.
 * @type {(node: Node, task: Omit<Task, "start">) => Node[]}
 */
const rightAt = (node, { color, strict }) =>
  ownMoves(node, color)
    .filter(({ props }) => !props.BM)
    .filter(({ props }, i) => !strict || i === 0 || props.TE);

/** @type {(node: Node, color: Color) => Node[]} */
const ownMoves = (node, color) =>
  node.children.filter((child) => moveOf(child)?.color === color && moveOf(child)?.point);

/**
 * Whether the reader has any move to find from this node on.
 * @type {(top: Node, task: Omit<Task, "start">) => boolean}
 */
export function asksAnything(top, task) {
  const pending = [top];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (rightAt(node, task).length) return true;
    if (!ownMoves(node, task.color).length) pending.push(...node.children);
  }
  return false;
}

/**
 * Takes a reader through a tree, line by line. They find one right move at each of their turns, and
 * the other side tries each of its own. It draws nothing and has no clock.
 */
export class Drill {
  mistakes = 0;
  /** How many lines have been begun. */
  lines = 0;
  /** Whether this line has come back because it was missed. */
  repeating = false;
  /** @type {Node} the position on show */
  node;
  #task;
  #missed;
  /** @type {{node: Node, repeat: boolean}[]} */
  #waiting;
  /** @type {Set<Node>} the other side's moves that have been played, or wait to be */
  #tried = new Set();
  /** @type {Set<Node>} */
  #missedInLine = new Set();

  /**
   * @param {Task} task
   * @param {Set<Node> | null} missed the positions whose move was not found, which this keeps up to
   *   date and brings back; null to ask for nothing twice
   */
  constructor(task, missed) {
    this.#task = task;
    this.#missed = missed;
    this.node = task.start;
    const due = [...(missed ?? [])].filter(
      (node) => pathTo(node).includes(task.start) && rightAt(node, task).length,
    );
    this.#waiting = [
      ...due.map((node) => ({ node, repeat: true })),
      { node: task.start, repeat: false },
    ];
    this.nextLine();
  }

  /** @returns {"asking" | "replying" | "line-over" | "finished"} */
  get state() {
    if (this.right.length) return "asking";
    if (this.#replies.length) return "replying";
    return this.linesLeft ? "line-over" : "finished";
  }

  get right() {
    return rightAt(this.node, this.#task);
  }

  /** Those that are known so far. A line can bring more. */
  get linesLeft() {
    return this.#waiting.filter((line) => this.#isDue(line)).length;
  }

  /**
   * @param {Point} point
   * @returns {{right: boolean, node?: Node}} with the move's node, if the tree has it
   */
  play(point) {
    const node = ownMoves(this.node, this.#task.color).find((child) =>
      samePoint(moveOf(child)?.point, point),
    );
    if (!node || !this.right.includes(node)) {
      this.miss();
      return { right: false, node };
    }
    if (!this.#missedInLine.has(this.node)) this.#missed?.delete(this.node);
    this.node = node;
    return { right: true, node };
  }

  /** A wrong move, or a hint. */
  miss() {
    this.mistakes++;
    if (!this.#missed || this.#missedInLine.has(this.node)) return;
    this.#waiting = this.#waiting.filter(({ node, repeat }) => !repeat || node !== this.node);
    this.#waiting.splice(LINES_BETWEEN + this.#missedInLine.size, 0, {
      node: this.node,
      repeat: true,
    });
    this.#missedInLine.add(this.node);
    this.#missed.add(this.node);
  }

  /** Plays the other side's first choice. Its others wait, if the reader has a move to find in them. */
  reply() {
    const [first, ...others] = this.#replies;
    for (const node of others.filter((other) => !this.#tried.has(other))) {
      this.#tried.add(node);
      if (asksAnything(node, this.#task)) this.#waiting.push({ node, repeat: false });
    }
    this.node = first;
  }

  nextLine() {
    const [next, ...rest] = this.#waiting.filter((line) => this.#isDue(line));
    this.#waiting = rest;
    this.#missedInLine.clear();
    this.lines++;
    this.repeating = next.repeat;
    this.node = next.node;
  }

  get #replies() {
    return ownMoves(this.node, this.#task.color).length ? [] : this.node.children;
  }

  /** @param {{node: Node, repeat: boolean}} line a repeat may have been answered on the way to another */
  #isDue({ node, repeat }) {
    return !repeat || !!this.#missed?.has(node);
  }
}
