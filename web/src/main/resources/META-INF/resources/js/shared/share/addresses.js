// The addresses of what is shared: its link, its pictures and its embed.
/** @import { GameRecord } from "../replay/playback.js" */
import { findAt, isOnBoard, pointName } from "../board/notation.js";
import { asSgf } from "../replay/links.js";
import { asMoveText } from "../replay/playback.js";

/** @typedef {"sgf" | "psq" | "text" | "lib" | "svg"} Format a file that the server writes */

/**
 * What a page shares. All but `record` have defaults that follow from it.
 * @typedef {object} Subject
 * @property {GameRecord & {cols?: number}} record the line on show; `cols` for a board that is not square
 * @property {number} [ply] how many of its moves are on the board, if not all
 * @property {string} [sgf] the whole record, if that has more than the line, such as names
 * @property {string} [game] its id, if it is a game of this site
 * @property {(ply: number | null) => string} [link] the path that opens it at a move, or with null as a whole
 * @property {((ply: number | null) => string) | null} [embed] the same for its embed; null if it has none
 * @property {boolean} [opensEarlier] whether the whole opens before the last move, so that even that needs naming
 * @property {string} [name] of its files, without their endings
 * @property {readonly Format[]} [formats] its downloads
 * @property {(format: Format, ply: number | null) => Promise<Blob | null>} [write] one of those, or null
 *   if the visitor calls it off; only an SVG ends at `ply`
 */

/** The server reads a request line of up to 4096 characters. */
const LONGEST_QUERY = 3800;

/** @param {number | null} ply */
const atPly = (ply, joiner = "&") => (ply === null ? "" : `${joiner}ply=${ply}`);

/** @type {(subject: Subject, ply: number | null) => string} */
export function linkOf({ link, game, record }, ply) {
  if (link) return link(ply);
  if (game) return `/g/${game}${atPly(ply, "?")}`;
  if (!record.moves.length) return `/check?${boardQuery(record)}`;
  return `/analysis${fitted(movesQuery(record))}${atPly(ply)}`;
}

/** @type {(subject: Subject, ply: number | null) => string | null} */
export function embedOf({ embed, game, record }, ply) {
  if (embed !== undefined) return embed?.(ply) ?? null;
  if (game) return `/embed/g/${game}${atPly(ply, "?")}`;
  return isGameBoard(record) ? `/embed${fitted(movesQuery(record))}${atPly(ply)}` : null;
}

/**
 * Under /api/v1. It holds the moves themselves, so it gives no game's id away and never changes.
 * @type {(subject: Subject, ply: number | null, format: "png" | "gif", numbers: boolean) => string}
 */
export function pictureOf({ record }, ply, format, numbers) {
  const line = playable({ ...record, moves: record.moves.slice(0, ply ?? undefined) });
  const moves = line.moves.length ? movesQuery(line) : "";
  const position = moves && moves.length <= LONGEST_QUERY ? moves : boardQuery(line);
  return `/pictures?format=${format}&${position}${numbers ? "&numbers=true" : ""}`;
}

/**
 * Whether a record can hold this board.
 * @param {Subject["record"]} record
 */
export const isGameBoard = ({ size, cols = size }) => size === cols && size >= 5;

/**
 * What is too long for a request goes after the #, which is not sent.
 * @param {string} query
 */
const fitted = (query) => (query.length <= LONGEST_QUERY ? "?" : "#") + query;

/** @param {GameRecord} record */
function movesQuery(record) {
  const moves = asMoveText(record)?.replaceAll(" ", "") ?? asSgf(record);
  return String(new URLSearchParams({ rule: record.rule, size: `${record.size}`, moves }));
}

/** @param {Subject["record"]} record whose moves can all be played */
function boardQuery({ rule, size, cols = size, setup, moves }) {
  const query = new URLSearchParams({ rule, size: cols === size ? `${size}` : `${size}x${cols}` });
  const played = moves.flatMap(({ color, point }) => (point ? { ...point, color } : []));
  for (const stone of [...setup, ...played])
    query.set(stone.color, (query.get(stone.color) ?? "") + pointName(stone, size));
  return String(query);
}

/**
 * A record can have a move on a stone or off the board, which places nothing, as a pass does.
 * @param {Subject["record"]} record
 */
function playable(record) {
  const taken = record.setup.map(({ row, col }) => ({ row, col }));
  const moves = record.moves.map(({ color, point }) => {
    if (!point || !isOnBoard(point, record.size, record.size) || findAt(taken, point))
      return { color, point: null };
    taken.push(point);
    return { color, point };
  });
  return { ...record, moves };
}
