/** @import { Point } from "../../../shared/net/types.js" */
import { samePoint } from "../../../shared/board/notation.js";

/**
 * Conditional lines with one more. It replaces those that it continues, and those that answer the
 * same move differently.
 * @type {(lines: Point[][], line: Point[]) => Point[][]}
 */
export function withLine(lines, line) {
  /** @param {Point[]} other */
  const shared = (other) => {
    const parting = line.findIndex((point, i) => !samePoint(point, other[i]));
    return parting < 0 ? line.length : parting;
  };
  if (lines.some((other) => shared(other) === line.length)) return lines;
  const kept = lines.filter((other) => shared(other) < other.length && shared(other) % 2 === 0);
  return [...kept, line];
}
