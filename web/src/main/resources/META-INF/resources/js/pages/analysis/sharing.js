// What the Share dialog gets from the analysis board.
/** @import { Format, Subject } from "../../shared/share/addresses.js" */
/** @import { Node } from "../../shared/tree/tree.js" */
/** @import { Sheet } from "./tree-editor.js" */
/** @import { AnalysisPage } from "./analysis-page.js" */
import { libraryOf } from "../../shared/encoding/charsets.js";
import { request } from "../../shared/net/api.js";
import { firstComment, placeOf } from "../../shared/tree/places.js";
import { writeNode, writeSgf } from "../../shared/tree/sgf.js";
import { moveOf, pathTo, positionAt } from "../../shared/tree/tree.js";

const RENLIB_SIZE = 15;

/** @param {Node} node */
const setsUp = ({ parent, props }) => !parent || !!(props.AB || props.AW || props.AE);

/** @param {Node[]} nodes */
const movesOf = (nodes) => nodes.flatMap((node) => moveOf(node) ?? []);

/**
 * The line on show, between the nearest nodes that set stones up.
 * @type {(page: AnalysisPage) => Subject}
 */
export function subjectOf(page) {
  const { rule, size, editor } = page;
  const { sheet, node, line } = editor;
  const here = line.indexOf(node);
  const start = line
    .slice(0, here + 1)
    .map(setsUp)
    .lastIndexOf(true);
  const next = line.findIndex((each, i) => i > here && setsUp(each));
  const nodes = line.slice(start, next < 0 ? undefined : next);
  const setup = positionAt(nodes[0]).stones;
  return {
    record: { rule, size, setup, moves: movesOf(nodes.slice(1)) },
    ply: movesOf(line.slice(start + 1, here + 1)).length,
    name: sheet.name.trim() || "omok-study",
    formats: size === RENLIB_SIZE ? ["sgf", "lib", "svg"] : ["sgf", "svg"],
    write: (format, ply) =>
      write(sheet.root, ply === null ? nodes[nodes.length - 1] : node, format),
    ...studyAddresses(sheet, node),
  };
}

/**
 * A board that differs from its study is shared as a position instead. An exercise has one start.
 * @type {(sheet: Sheet, node: Node | null) => Partial<Subject>}
 */
export function studyAddresses({ study, unsaved, root }, node) {
  if (!study || unsaved) return {};
  const place = node && !study.exercise && node !== firstComment(root) && placeOf(node);
  return {
    opensEarlier: !!place,
    link: (ply) => `/analysis?study=${study.id}${place && ply !== null ? `&${place}` : ""}`,
    embed: (ply) => `/embed/study/${study.id}${place && ply !== null ? `?${place}` : ""}`,
  };
}

/**
 * SGF needs no server. A picture shows one position, and a library the whole tree.
 * @type {(root: Node, shown: Node, format: Format) => Promise<Blob | null>}
 */
async function write(root, shown, format) {
  if (format === "svg") {
    const body = `(${pathTo(shown)
      .map(({ props }) => writeNode(props))
      .join("")})`;
    return request("POST", "/records/convert?to=svg", { body, accept: "*/*" });
  }
  const sgf = new Blob([writeSgf(root)]);
  return format === "lib" ? libraryOf(sgf) : sgf;
}
