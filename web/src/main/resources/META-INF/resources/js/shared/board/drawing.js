// Draws a position as SVG. One unit is one cell, and a point stands at x = col, y = row.
/** @import { Color, Point, Stone, Zone } from "../net/types.js" */
import { html, nothing, svg } from "../view/lit.js";
import { columnLetter, findAt } from "./notation.js";

/**
 * Plain data: whoever fills it in knows the rules, and the board does not.
 * @typedef {object} Position
 * @property {number} rows
 * @property {number} cols
 * @property {Stone[]} stones
 * @property {Point | null} [last] the stone to mark as the latest
 * @property {Point[][]} [wins] lines to draw solid
 * @property {Point[][]} [nonWins] lines to draw dashed, because they do not win
 * @property {(Point & {note: string, stones?: Point[]})[]} [crosses] each with its reason
 * @property {Stone[]} [offers] numbered ghosts, on points that are still free
 * @property {boolean} [drafting] whether a press only marks a point, and so needs no confirming
 * @property {Sign[]} [signs]
 * @property {Zone | null} [zone] the next stone belongs inside or outside this square
 * @property {Color | null} [next] the colour of the stone that may be placed now
 * @property {boolean} [editable] whether any point may be pressed, a stone to take it away
 * @property {boolean} [bare] whether to leave out the coordinates and star points
 * @property {Frame} [frame] the part to show, which must hold all that is drawn
 */

/** @typedef {{from: Point, to: Point}} Frame its top left and bottom right points */
/** @typedef {Point & {text: string, kind: string}} Sign a text on a disc, styled by its kind */
/** @typedef {{point: Point, by: "mouse" | "touch" | "keys"}} Aim */

/** The wood beyond the outer lines, in cells: room for a stone and a coordinate. */
export const MARGIN = 1.2;
const BARE_MARGIN = 0.7;
const RADIUS = 0.47;

/** @type {(position: Position) => Frame} */
export const frameOf = ({ frame, rows, cols }) =>
  frame ?? { from: { row: 1, col: 1 }, to: { row: rows, col: cols } };

/** @type {(frame: Frame, point: Point) => boolean} */
export const isInFrame = ({ from, to }, { row, col }) =>
  row >= from.row && row <= to.row && col >= from.col && col <= to.col;

/**
 * @param {Position} position
 * @param {Aim | null} [aim]
 */
export function drawing(position, aim = null) {
  const { rows, cols, stones, last, wins, nonWins, crosses, zone, bare } = position;
  const margin = bare ? BARE_MARGIN : MARGIN;
  const frame = frameOf(position);
  const { from, to } = frame;
  const sides = [to.col - from.col, to.row - from.row].map((side) => side + 2 * margin);
  const box = [from.col - margin, from.row - margin, ...sides];
  return html`<svg viewBox=${box.join(" ")} aria-hidden="true">
    <path class="grid" d=${gridPath(position, between(from.row, to.row), between(from.col, to.col))} />
    ${bare ? nothing : markings(position, aim?.point)}
    ${zone ? shade(zone, rows, cols) : nothing}
    ${aim && aim.by !== "mouse" ? guides(aim.point, frame) : nothing}
    <g class="stones">${stones.map(stone)}</g>
    ${position.offers?.map((each) => [ring(each, `offer ${each.color}`, RADIUS), label(each)])}
    ${nonWins?.map((points) => line(points, "dud"))}
    ${wins?.map((points) => line(points, "win"))}
    ${last ? lastMark(last, findAt(stones, last)) : nothing}
    ${stones.filter((each) => each.label).map(label)}
    ${position.signs?.map(sign)}
    ${crosses?.map(cross)}
    ${aim ? aimed(position, aim) : nothing}
  </svg>`;
}

/** The gradients that every board on a page shares. */
export const stonePaints = html`<svg class="unseen" aria-hidden="true">
  <radialGradient id="black-stone" cx=".35" cy=".3" r=".75">
    <stop stop-color="#6b6b70" /><stop offset=".4" stop-color="#27272b" />
    <stop offset="1" stop-color="#09090b" />
  </radialGradient>
  <radialGradient id="white-stone" cx=".35" cy=".3" r=".8">
    <stop stop-color="#fff" /><stop offset=".55" stop-color="#f2efe8" />
    <stop offset="1" stop-color="#bdb7aa" />
  </radialGradient>
  <radialGradient id="stone-shadow">
    <stop offset=".65" stop-color="#2e1a05" stop-opacity=".55" />
    <stop offset="1" stop-color="#2e1a05" stop-opacity="0" />
  </radialGradient>
</svg>`;

/** @type {(first: number, last: number) => number[]} */
const between = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/**
 * Where a frame cuts the board, the lines run on a little to show that it goes on.
 * @type {(position: Position, across: number[], down: number[]) => string}
 */
function gridPath(position, across, down) {
  const { from, to } = frameOf(position);
  const [left, right] = [Math.max(1, from.col - 0.45), Math.min(position.cols, to.col + 0.45)];
  const [top, bottom] = [Math.max(1, from.row - 0.45), Math.min(position.rows, to.row + 0.45)];
  const lines = across.map((y) => `M${left} ${y}H${right}`);
  return [...lines, ...down.map((x) => `M${x} ${top}V${bottom}`)].join("");
}

/** @type {(position: Position, lit?: Point) => unknown} */
function markings(position, lit) {
  const { rows, cols } = position;
  const frame = frameOf(position);
  const across = between(frame.from.row, frame.to.row);
  const down = between(frame.from.col, frame.to.col);
  /** @type {(lines: number[], last: number) => number[]} */
  const edges = (lines, last) => lines.filter((line) => line === 1 || line === last);
  const stars = starPoints(rows, cols).filter((star) => isInFrame(frame, star));
  return svg`
    <path class="rim" d=${gridPath(position, edges(across, rows), edges(down, cols))} />
    ${stars.map(({ row, col }) => svg`<circle class="star" cx=${col} cy=${row} r=".1" />`)}
    <g class="coordinates">
      ${down.map((col) => coordinate(col, frame.to.row + 0.74, columnLetter(col), col === lit?.col))}
      ${across.map((row) => coordinate(frame.from.col - 0.8, row, rows + 1 - row, row === lit?.row))}
    </g>`;
}

/** @type {(x: number, y: number, text: string | number, lit: boolean) => unknown} */
const coordinate = (x, y, text, lit) =>
  svg`<text class=${lit ? "lit" : ""} x=${x} y=${y} dy=".35em">${text}</text>`;

/**
 * The corners' star points and the centre, and on a large board those of the sides too.
 * @param {number} rows
 * @param {number} cols
 */
function starPoints(rows, cols) {
  if (rows !== cols) return [];
  const inset = rows >= 13 ? 4 : 3;
  const middle = (rows + 1) / 2;
  const lines = rows >= 9 ? [inset, rows + 1 - inset] : [];
  const hasCentre = Number.isInteger(middle);
  if (hasCentre && rows >= 17) lines.push(middle);
  const stars = lines.flatMap((row) => lines.map((col) => ({ row, col })));
  return hasCentre && rows < 17 ? [...stars, { row: middle, col: middle }] : stars;
}

/** @type {(zone: Zone, rows: number, cols: number) => unknown} */
function shade({ inside, from, to }, rows, cols) {
  const square = `M${from.col - 0.5} ${from.row - 0.5}H${to.col + 0.5}V${to.row + 0.5}H${from.col - 0.5}z`;
  return svg`<path class="zone" d="${inside ? `M.5 .5h${cols}v${rows}H.5z` : ""}${square}" />`;
}

/** @type {(point: Point, frame: Frame) => unknown} */
const guides = ({ row, col }, { from, to }) =>
  svg`<path class="guides" d="M${from.col - 0.4} ${row}H${to.col + 0.4}M${col} ${from.row - 0.4}V${to.row + 0.4}" />`;

/** @param {Stone} stone */
const stone = ({ row, col, color, pending }) => svg`
  <g class="stone ${color} ${pending ? "pending" : ""}" transform="translate(${col} ${row})">
    <circle class="shadow" cx=".05" cy=".08" r=".54" /><circle r=${RADIUS} />
  </g>`;

/** @param {Stone} stone */
const label = ({ row, col, color, label = "" }) => svg`
  <text class="label on-${color} ${label.length > 2 ? "long" : ""}" x=${col} y=${row} dy=".35em"
    >${label}</text>`;

/** @type {(point: Point, stone?: Stone) => unknown} */
const lastMark = ({ row, col }, stone) =>
  stone?.label
    ? svg`<circle class="last ring" cx=${col} cy=${row} r=${RADIUS} />`
    : svg`<circle class="last" cx=${col} cy=${row} r=".14" />`;

/**
 * A capsule around the stones. On a diagonal it would cross the neighbours and their numbers, so
 * there each stone gets a ring, linked to the next.
 * @type {(points: Point[], kind: string) => unknown}
 */
function line(points, kind) {
  const [from, to] = [points[0], points[points.length - 1]];
  const [across, down] = [to.col - from.col, to.row - from.row];
  const angle = (Math.atan2(down, across) * 180) / Math.PI;
  const ring = "m-.5 0a.5 .5 0 001 0a.5 .5 0 00-1 0";
  const beads = points.map((_, i) => `M${i * Math.SQRT2} 0${ring}${i ? "h-.414" : ""}`);
  const length = Math.hypot(across, down);
  const capsule = `M0 -.56a.56 .56 0 000 1.12h${length}a.56 .56 0 000 -1.12z`;
  return svg`<path class=${kind} d=${across && down ? beads.join("") : capsule}
    transform="translate(${from.col} ${from.row}) rotate(${angle})" />`;
}

/** @param {Sign} sign */
const sign = ({ row, col, text, kind }) => svg`
  <g class="sign ${kind} ${text.length > 2 ? "long" : ""}" transform="translate(${col} ${row})">
    <circle r=".42" /><text dy=".35em">${text}</text>
  </g>`;

/** @param {Point} point */
const cross = ({ row, col }) =>
  svg`<path class="cross" d="M${col - 0.22} ${row - 0.22}l.44 .44m0 -.44l-.44 .44" />`;

/** @type {(point: Point, kind: string, radius: number) => unknown} */
const ring = ({ row, col }, kind, radius) =>
  svg`<circle class=${kind} cx=${col} cy=${row} r=${radius} />`;

/**
 * A ghost stone on a free point; on a crossed one, the stones that are the reason for the cross.
 * @type {(position: Position, aim: Aim) => unknown}
 */
function aimed({ stones, crosses, next, editable }, { point, by }) {
  const crossed = findAt(crosses, point);
  const free = (editable || !crossed) && !findAt(stones, point);
  return svg`
    ${crossed?.stones?.map((each) => ring(each, "cause", RADIUS))}
    ${next && free ? ring(point, `ghost ${next}`, RADIUS) : nothing}
    ${by === "mouse" ? nothing : ring(point, "cursor", 0.6)}`;
}
