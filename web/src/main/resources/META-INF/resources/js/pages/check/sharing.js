// What the Share dialog gets from the checker.
/** @import { Format, Subject } from "../../shared/share/addresses.js" */
/** @import { Checker } from "./checker.js" */
import { libraryOf } from "../../shared/encoding/charsets.js";
import { request } from "../../shared/net/api.js";
import { asMoveText } from "../../shared/replay/playback.js";
import { gridText } from "./checker.js";

const FORMATS = /** @type {const} */ (["sgf", "psq", "text", "lib", "svg"]);
const RENLIB_SIZE = 15;

/** @type {(checker: Checker) => Subject} */
export const subjectOf = (checker) => (checker.game ? game(checker) : board(checker));

/**
 * The file's game, with its names and variations, in another format.
 * @type {(checker: Checker, format: Format, ply?: number | null) => Promise<Blob>}
 */
export function convert({ source, selected }, format, ply = null) {
  const { input, index } = source.rows[selected];
  const upTo = format === "svg" && ply !== null ? `&ply=${ply}` : "";
  return source.send(`/records/convert?to=${format}&game=${index + 1}${upTo}`, input, "*/*");
}

/** @type {(checker: Checker) => Subject} */
function board({ rule, position }) {
  const body = gridText(position);
  return {
    record: { rule, size: position.rows, cols: position.cols, setup: position.stones, moves: [] },
    name: "omok-board",
    formats: ["svg"],
    write: () => request("POST", `/check?rule=${rule}`, { body, accept: "image/svg+xml" }),
  };
}

/** @type {(checker: Checker) => Subject} */
function game(checker) {
  const { record, ply } = checker.playback;
  const moves = asMoveText(record)?.replaceAll(" ", "");
  const path = `/check?rule=${record.rule}&size=${record.size}&moves=${moves}`;
  return {
    record,
    ply,
    name: "omok-game",
    link: moves ? (at) => (at === null ? path : `${path}&ply=${at}`) : undefined,
    formats: FORMATS.filter((format) => format !== "lib" || record.size === RENLIB_SIZE),
    write: async (format, at) =>
      format === "lib" ? libraryOf(await convert(checker, "sgf")) : convert(checker, format, at),
  };
}
