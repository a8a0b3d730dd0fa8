// What this browser keeps of puzzles: the player's choices, and a set for when there is no signal.
/** @import { Point, Rule } from "../net/types.js" */
/** @import { SolvedPuzzle, Theme } from "./types.js" */

import { faultOf, request } from "../net/api.js";
import { Stored } from "../storage/stored.js";
import { usualRule } from "../texts/usual.js";
import { redraw } from "../view/screen.js";

/** A set of which this many have been met is replaced at the next chance. */
const WORN_AFTER = 10;
/** Offline, a player starts this far below their rating, and the puzzles rise from there. */
const WARM_UP = 300;

/** What the player has chosen on the puzzles page. */
export const choice = new Stored(
  "puzzles",
  {
    /** @type {Rule | "any" | null} null follows the start page's settings */
    rule: null,
    /** @type {Theme | "any"} */
    theme: "any",
    /** @type {"easy" | "normal" | "hard"} */
    difficulty: "normal",
  },
  redraw,
);

const kept = new Stored(
  "kept-puzzles",
  {
    rule: "",
    /** @type {SolvedPuzzle[]} */
    puzzles: [],
    /** @type {string[]} */
    met: [],
    rating: 0,
  },
  () => {},
);

/** The last daily puzzle that was solved here, with the moves that did it. */
export const solvedDaily = new Stored(
  "daily",
  { id: "", moves: /** @type {Point[]} */ ([]) },
  () => {},
);

const played = new Stored("setup", { rule: usualRule }, redraw);

export const puzzleRule = () => choice.value.rule ?? played.value.rule;

/** @returns {Promise<SolvedPuzzle[]>} from the easiest to the hardest */
export async function fetchSet() {
  const rule = puzzleRule();
  return (await request("GET", `/puzzles/set${rule === "any" ? "" : `?rule=${rule}`}`)).puzzles;
}

/** Fetches a set unless a good one is kept. Without the server, the old one stays. */
export async function keepPuzzles() {
  const rule = puzzleRule();
  if (!navigator.onLine || (kept.value.rule === rule && kept.value.met.length < WORN_AFTER)) return;
  await fetchSet().then((puzzles) => kept.update({ rule, puzzles, met: [] }), faultOf);
}

export const keptSet = () => kept.value.puzzles;

/** @param {number} rating the player's, which says where in the set to start */
export const noteRating = (rating) => rating !== kept.value.rating && kept.update({ rating });

/** @param {string} id */
export const noteMet = (id) => kept.update({ met: [...new Set([...kept.value.met, id])] });

/** @returns {SolvedPuzzle | undefined} */
export function nextKept() {
  if (keptSet().length && kept.value.met.length >= keptSet().length) kept.update({ met: [] });
  const { met, rating } = kept.value;
  const fresh = keptSet().filter(({ id }) => !met.includes(id));
  return fresh.find((puzzle) => puzzle.rating >= rating - WARM_UP) ?? fresh.at(-1);
}
