// The checker's position in the page's address: /check?rule=renju&size=15&black=h8i9&white=h9, or
// for a record, &moves=h8h9i9&ply=2.
/** @import { Checker } from "./checker.js" */
import { findAt, parsePoint, pointName } from "../../shared/board/notation.js";
import { COLORS, LARGEST_SIZE, RULES } from "../../shared/game/words.js";
import { asMoveText } from "../../shared/replay/playback.js";
import { textInput } from "./input.js";
import { stateOf } from "./stored-inputs.js";

/** Safari throws when the address changes more than 100 times in 10 seconds. */
const WRITE_EVERY_MS = 150;

let writing = false;

/** @param {Checker} checker */
function linkTo({ rule, position, game, playback }) {
  const { rows, cols, stones } = position;
  const query = new URLSearchParams({ rule, size: rows === cols ? `${rows}` : `${rows}x${cols}` });
  const moves = game && asMoveText(playback.record);
  if (moves) {
    query.set("moves", moves.replaceAll(" ", ""));
    if (!playback.atEnd) query.set("ply", String(playback.ply));
  } else {
    for (const color of COLORS) {
      const names = stones.filter((s) => s.color === color).map((s) => pointName(s, rows));
      if (names.length) query.set(color, names.join(""));
    }
  }
  return `${location.origin}/check?${query}`;
}

/** @param {Checker} checker */
export function writeAddress(checker) {
  if (writing) return;
  writing = true;
  setTimeout(() => {
    writing = false;
    const blank = !checker.entry && (checker.input || !checker.text);
    history.replaceState(stateOf(checker), "", blank ? "/check" : linkTo(checker));
  }, WRITE_EVERY_MS);
}

/**
 * @param {Checker} checker
 * @returns {boolean} whether the whole address made sense
 */
export function readAddress(checker) {
  const query = new URLSearchParams(location.search);
  const rule = RULES.find((each) => each === query.get("rule"));
  const moves = query.get("moves");
  const [rows, cols = rows] = (query.get("size") ?? (moves ? "15" : "19")).split("x").map(Number);
  const fits = [rows, cols].every(
    (side) => Number.isInteger(side) && side > 0 && side <= LARGEST_SIZE,
  );
  const sound = fits && (!!rule || !query.has("rule"));
  if (sound && moves) {
    const ply = Number.parseInt(query.get("ply") ?? "", 10);
    const text = moves.replace(/(\d)(?=[a-z])/gi, "$1 ");
    const size = query.has("size") ? rows : undefined;
    checker.open([textInput(text)], { rule, size }, ply >= 0 ? ply : undefined);
    return true;
  }
  checker.source.picks = { rule };
  if (sound) return readStones(checker, query, rows, cols);
  checker.open([], { rule });
  return false;
}

/** @type {(checker: Checker, query: URLSearchParams, rows: number, cols: number) => boolean} */
function readStones(checker, query, rows, cols) {
  /** @type {import("../../shared/net/types.js").Stone[]} */
  const stones = [];
  let sound = true;
  for (const color of COLORS) {
    for (const name of query.get(color)?.match(/\D*\d+|\D+/g) ?? []) {
      const point = parsePoint(name, rows, cols);
      if (point && !findAt(stones, point)) stones.push({ ...point, color });
      else sound = false;
    }
  }
  checker.edit((editor) => {
    editor.diagram = { rows, cols, stones };
  });
  return sound;
}
