/** @import { Color, Player } from "../../shared/net/types.js" */
/** @import { Move } from "../../shared/replay/playback.js" */
/** @import { Symmetry } from "./symmetry.js" */
/** @import { Node } from "../../shared/tree/tree.js" */
import { samePoint } from "../../shared/board/notation.js";
import { moveOf, newNode, pathTo, propertiesOf } from "../../shared/tree/tree.js";
import { transform } from "./symmetry.js";

/** @typedef {{color: Color, ply: number}} Exercise pupils play `color`, after `ply` moves of the main line */

/**
 * A tree and where it is kept.
 * @typedef {object} Sheet
 * @property {Node} root
 * @property {string} name
 * @property {string} key lets the server tell a repeated first save from a second study
 * @property {{id: string, version: number, owner: Player, exercise?: Exercise | null} | null} study
 * @property {boolean} [linked] whether a study's link opened it, so that it is laid out for reading
 * @property {boolean} unsaved
 * @property {boolean} [deleted] whether it was a study until that was deleted
 */

/**
 * A change knows how to take itself back, so that undo needs no copy of a large tree.
 * @typedef {object} Change
 * @property {() => void} apply
 * @property {() => void} revert
 * @property {Node} from the node on show before it
 * @property {Node} to the node on show after it
 * @property {boolean} [typed] whether it is a comment, all of whose keystrokes are one change
 */

/** @type {(one: Move | null, other: Move) => boolean} */
const isSameMove = (one, { color, point }) =>
  one?.color === color && (point ? samePoint(one.point, point) : !one.point);

/** A place in a tree, and every change to that tree. */
export class TreeEditor {
  /** Counts changes, so that a save can tell whether it is still the latest. */
  edition = 0;
  /** @type {Change[]} */
  #done = [];
  /** @type {Change[]} */
  #undone = [];
  /** @type {WeakMap<Node, Node>} the way that was last taken at each fork */
  #taken = new WeakMap();
  #onChange;

  /**
   * @param {Sheet} sheet
   * @param {() => void} onChange called after a change, and after a step
   */
  constructor(sheet, onChange) {
    this.sheet = sheet;
    this.node = sheet.root;
    this.#onChange = onChange;
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** The line on show: the way here from the root, and on to its end. */
  get line() {
    const line = pathTo(this.node);
    for (let next = this.after(this.node); next; next = this.after(next)) line.push(next);
    return line;
  }

  /** The nearest node on the way here that is not its fork's first choice. */
  get branch() {
    return pathTo(this.node)
      .reverse()
      .find((node) => node.parent && node.parent.children[0] !== node);
  }

  /**
   * @param {Node} node
   * @returns {Node | undefined}
   */
  after(node) {
    const taken = this.#taken.get(node);
    return taken && node.children.includes(taken) ? taken : node.children[0];
  }

  /** @param {Node} node */
  goTo(node) {
    for (const step of pathTo(node)) if (step.parent) this.#taken.set(step.parent, step);
    this.node = node;
    this.#onChange();
  }

  /**
   * Plays moves from here, along branches that exist as far as they do.
   * @param {Move[]} moves
   * @param {number} [shown] how many of them to step into, if not all
   */
  play(moves, shown = moves.length) {
    const path = [this.node];
    for (const move of moves) {
      const parent = path[path.length - 1];
      const known = parent.children.find((child) => isSameMove(moveOf(child), move));
      path.push(known ?? newNode(parent, propertiesOf(move)));
    }
    const [first, ...rest] = path.filter(
      (node) => node.parent && !node.parent.children.includes(node),
    );
    for (const node of rest) node.parent?.children.push(node);
    for (const node of path) if (node.parent) this.#taken.set(node.parent, node);
    if (first?.parent)
      this.#setChildren(first.parent, [...first.parent.children, first], path[shown]);
    else this.goTo(path[shown]);
  }

  /** Deletes the move on show, and all that follows it. */
  remove() {
    const { node } = this;
    if (!node.parent) return;
    this.#setChildren(
      node.parent,
      node.parent.children.filter((child) => child !== node),
      node.parent,
    );
  }

  /** Makes the line on show the first choice at the nearest fork where it is not. */
  promote() {
    const { branch } = this;
    if (!branch?.parent) return;
    const others = branch.parent.children.filter((child) => child !== branch);
    this.#setChildren(branch.parent, [branch, ...others], this.node);
  }

  /**
   * Replaces some of a node's properties. One with no values is taken away.
   * @param {import("../../shared/tree/tree.js").Properties} changes
   */
  set(changes, node = this.node) {
    const before = node.props;
    const after = Object.fromEntries(
      Object.entries({ ...before, ...changes }).filter(([, values]) => values.length),
    );
    this.#do({
      apply: () => Object.assign(node, { props: after }),
      revert: () => Object.assign(node, { props: before }),
      from: this.node,
      to: this.node,
    });
  }

  /** @param {string} text */
  comment(text) {
    const last = this.#done.at(-1);
    if (last?.typed && last.to === this.node) this.#done.pop()?.revert();
    this.set({ C: text ? [text] : [] });
    this.#done[this.#done.length - 1].typed = true;
  }

  /** @type {(symmetry: Symmetry, inverse: Symmetry) => void} */
  turn(symmetry, inverse) {
    const { root } = this.sheet;
    const apply = () => transform(root, symmetry);
    this.#do({ apply, revert: () => transform(root, inverse), from: this.node, to: this.node });
  }

  /**
   * Puts another tree in this one's place. The tree that goes is as saved or unsaved as it was.
   * @param {Sheet} sheet
   */
  replace(sheet) {
    const before = this.sheet;
    this.#do({
      apply: () => Object.assign(this, { sheet }),
      revert: () => Object.assign(this, { sheet: before }),
      from: this.node,
      to: sheet.root,
    });
  }

  /** @param {string} name */
  rename(name) {
    this.#run(() => Object.assign(this.sheet, { name }), this.node);
  }

  undo() {
    const change = this.#done.pop();
    if (!change) return;
    this.#undone.push(change);
    this.#run(change.revert, change.from);
  }

  redo() {
    const change = this.#undone.pop();
    if (!change) return;
    this.#done.push(change);
    this.#run(change.apply, change.to);
  }

  /** @type {(parent: Node, children: Node[], to: Node) => void} */
  #setChildren(parent, children, to) {
    const before = parent.children;
    this.#do({
      apply: () => Object.assign(parent, { children }),
      revert: () => Object.assign(parent, { children: before }),
      from: this.node,
      to,
    });
  }

  /** @param {Change} change */
  #do(change) {
    this.#done.push(change);
    this.#undone = [];
    this.#run(change.apply, change.to);
  }

  /** @type {(work: () => void, shown: Node) => void} */
  #run(work, shown) {
    const { sheet } = this;
    work();
    sheet.unsaved ||= sheet === this.sheet;
    this.edition++;
    this.goTo(shown);
  }
}
