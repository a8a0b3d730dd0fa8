/** @import { Color, Point, Stone } from "../../shared/net/types.js" */
import { findAt, isOnBoard, samePoint } from "../../shared/board/notation.js";

/** @typedef {{rows: number, cols: number, stones: Stone[]}} Diagram */

export const TOOLS = /** @type {const} */ (["alternate", "black", "white"]);

/** A board whose stones are placed by hand. */
export class DiagramEditor {
  /** @type {Diagram} */
  diagram = { rows: 19, cols: 19, stones: [] };
  /** @type {typeof TOOLS[number]} */
  tool = "alternate";

  /** @returns {Color} */
  get next() {
    if (this.tool !== "alternate") return this.tool;
    const { stones } = this.diagram;
    const black = stones.filter(({ color }) => color === "black").length;
    return black > stones.length - black ? "white" : "black";
  }

  clear() {
    this.diagram = { ...this.diagram, stones: [] };
  }

  /**
   * Puts a stone on a free point, or takes away the one that is there.
   * @param {Point} point
   */
  toggle(point) {
    const { stones } = this.diagram;
    const toggled = findAt(stones, point)
      ? stones.filter((stone) => !samePoint(stone, point))
      : [...stones, { ...point, color: this.next }];
    this.diagram = { ...this.diagram, stones: toggled };
  }

  /**
   * Keeps the bottom left corner, so that each stone that still fits keeps its name.
   * @param {number} size
   */
  resize(size) {
    const { rows, stones } = this.diagram;
    const moved = stones.map((stone) => ({ ...stone, row: stone.row + size - rows }));
    this.diagram = {
      rows: size,
      cols: size,
      stones: moved.filter((s) => isOnBoard(s, size, size)),
    };
  }
}

/**
 * @param {number[][]} grid
 * @returns {Diagram}
 */
export function diagramOf(grid) {
  const stones = grid.flatMap((cells, i) =>
    cells.flatMap((cell, j) => {
      /** @type {Stone} */
      const stone = { row: i + 1, col: j + 1, color: cell === 1 ? "black" : "white" };
      return cell ? [stone] : [];
    }),
  );
  return { rows: grid.length, cols: grid[0].length, stones };
}
