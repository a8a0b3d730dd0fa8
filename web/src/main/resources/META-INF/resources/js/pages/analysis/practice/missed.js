// The positions that were missed in drills, kept in this browser. Each is known by the moves that
// lead to it, so it is found again after its study has been edited.
/** @import { Color } from "../../../shared/net/types.js" */
/** @import { Node } from "../../../shared/tree/tree.js" */
/** @import { Sheet } from "../tree-editor.js" */
import { Stored } from "../../../shared/storage/stored.js";
import { pathTo } from "../../../shared/tree/tree.js";

const MOST_DRILLS = 20;
const MOST_POSITIONS = 100;

const kept = new Stored(
  "drills",
  { drills: /** @type {{key: string, lines: string[][]}[]} */ ([]) },
  () => {},
);

/** @type {(sheet: Sheet, color: Color) => string} */
const keyOf = ({ study, name }, color) => `${color} ${study?.id ?? name}`;

/** @param {Node} node */
const stepOf = ({ props }) => (props.B ?? props.W ?? props.AB ?? []).join("");

/** @type {(sheet: Sheet, color: Color) => Set<Node>} */
export function missedIn(sheet, color) {
  const lines = kept.value.drills.find(({ key }) => key === keyOf(sheet, color))?.lines ?? [];
  /** @type {(node: Node | undefined, step: string) => Node | undefined} */
  const follow = (node, step) => node?.children.find((child) => stepOf(child) === step);
  return new Set(lines.flatMap((line) => line.reduce(follow, sheet.root) ?? []));
}

/** @type {(sheet: Sheet, color: Color, missed: Set<Node>) => void} */
export function keepMissed(sheet, color, missed) {
  const key = keyOf(sheet, color);
  const lines = [...missed].slice(-MOST_POSITIONS).map((node) => pathTo(node).slice(1).map(stepOf));
  const others = kept.value.drills.filter((drill) => drill.key !== key);
  kept.update({ drills: [{ key, lines }, ...others].slice(0, MOST_DRILLS) });
}
