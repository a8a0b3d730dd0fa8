// What the chosen games say of the position on show.
/** @import { Sign } from "../../../shared/board/drawing.js" */
/** @import { Collection, Exploration } from "../../../shared/explorer/types.js" */
/** @import { Color, Rule, Stone } from "../../../shared/net/types.js" */

import { pointName } from "../../../shared/board/notation.js";
import { NO_FILTER, parametersOf } from "../../../shared/explorer/filter.js";
import { COLORS } from "../../../shared/game/words.js";
import { me, requestInSession } from "../../../shared/identity/identity.js";
import { Stored } from "../../../shared/storage/stored.js";
import { redraw } from "../../../shared/view/screen.js";
import { Remote } from "../../../shared/widgets/remote.js";

/** Whoever holds an arrow key down asks only about where they stop. */
const SETTLE_MS = 120;
const MARKED_MOVES = 8;

/** Each tab has its own, so that two opponents can be prepared for side by side. */
export const choice = new Stored(
  "explorer",
  { on: false, source: "site", ...NO_FILTER },
  redraw,
  "sessionStorage",
);

const address = new URLSearchParams(location.search);
const linked = address.get("explore");
// A reload keeps what was chosen since the link was opened.
if (linked && !history.state)
  choice.update({ ...NO_FILTER, on: true, source: linked, player: address.get("player") ?? "" });

export const collectionId = () =>
  ["site", "mine"].includes(choice.value.source) ? "" : choice.value.source;

/** @type {Remote<Collection[]>} the player's own, and one that has been shared with them */
export const collections = new Remote(async () => {
  /** @type {Collection[]} */
  const own = me().username ? (await requestInSession("GET", "/collections")).collections : [];
  const id = collectionId();
  if (!id || own.some((each) => each.id === id)) return own;
  const shared = requestInSession("GET", `/collections/${encodeURIComponent(id)}`);
  return own.concat(await shared.catch(() => []));
});

let query = "";
let timer = 0;

/** @type {Remote<Exploration & {query: string}>} */
export const exploration = new Remote(async () => {
  const asked = query;
  return { ...(await requestInSession("GET", `/explorer?${asked}`)), query: asked };
});

/** The answer for the position on show, once it has come. */
export const current = () => (exploration.value?.query === query ? exploration.value : null);

/** @param {{rule: Rule, size: number, stones: Stone[], turn: Color}} position */
export function follow({ rule, size, stones, turn }) {
  const { on, source, player, color, from, to } = choice.value;
  const filter = { source, player, color: player || source === "mine" ? color : "", from, to };
  const fields = { rule, size: `${size}`, moves: movesTo(stones, turn, size), ...filter };
  const wanted = on ? `${new URLSearchParams(parametersOf(fields))}` : "";
  if (wanted === query) return;
  if (!query) collections.load();
  query = wanted;
  exploration.fault = null;
  clearTimeout(timer);
  if (query) timer = setTimeout(() => exploration.load(), SETTLE_MS);
}

/**
 * Move text that leads to these stones. Their order does not matter, so a set-up has one too.
 * @type {(stones: Stone[], turn: Color, size: number) => string}
 */
export function movesTo(stones, turn, size) {
  const left = COLORS.map((color) => stones.filter((stone) => stone.color === color));
  const moves = [];
  while (left.some((some) => some.length) || COLORS[moves.length % 2] !== turn) {
    const stone = left[moves.length % 2].shift();
    moves.push(stone ? pointName(stone, size) : "pass");
  }
  return moves.join(" ");
}

/** @returns {Sign[]} the most played moves, each with its number of games */
export const playedSigns = () =>
  (current()?.moves ?? []).slice(0, MARKED_MOVES).map(({ row, col, games }) => ({
    row,
    col,
    text: games < 1000 ? `${games}` : `${Math.round(games / 1000)}k`,
    kind: "played",
  }));
