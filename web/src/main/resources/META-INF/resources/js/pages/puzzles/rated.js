// Puzzles from the server, and one of those that the browser keeps when that cannot be reached.
/** @import { Puzzle, Score } from "../../shared/puzzle/types.js" */
import { me, recognised, requestInSession } from "../../shared/identity/identity.js";
import { faultOf } from "../../shared/net/api.js";
import { Attempt } from "../../shared/puzzle/attempt.js";
import {
  choice,
  keepPuzzles,
  nextKept,
  noteRating,
  puzzleRule,
  solvedDaily,
} from "../../shared/puzzle/kept.js";
import { serverJudge } from "../../shared/puzzle/server-judge.js";
import { redraw } from "../../shared/view/screen.js";
import { deviceJudge } from "./device-judge.js";

/** @type {{score: Score | null}} the player's, as the server last gave it */
export const known = { score: null };

/** @param {Score} score */
export function noteScore(score) {
  known.score = score;
  // The rating that a player starts with says nothing yet.
  if (score.solved) noteRating(score.rating);
  redraw();
}

export async function loadScore() {
  await recognised;
  if (!me().id || me().ban || !navigator.onLine) return;
  await requestInSession("GET", "/puzzles/rating").then(noteScore, faultOf);
}

/** @param {string} skip the last puzzle, which should not be the next one too */
function nextQuery(skip) {
  const { theme, difficulty } = choice.value;
  const wishes = Object.entries({ rule: puzzleRule(), theme, difficulty, skip, defending: "true" });
  return new URLSearchParams(wishes.filter(([, wish]) => wish !== "any"));
}

/**
 * The puzzle that the address names, or else the next for this player.
 * @param {string} skip
 */
export async function ratedAttempt(skip) {
  await recognised;
  const address = new URLSearchParams(location.search);
  const named = address.has("daily") ? "daily" : encodeURIComponent(address.get("id") ?? "");
  try {
    return begin(await requestInSession("GET", `/puzzles/${named || `next?${nextQuery(skip)}`}`));
  } catch (error) {
    const puzzle = ["offline", "unavailable"].includes(faultOf(error).code) && nextKept();
    if (!puzzle) throw error;
    return new Attempt(puzzle, deviceJudge(puzzle));
  }
}

/**
 * The history's entry keeps the try, so that a reload goes on with it.
 * @param {Puzzle} puzzle
 */
function begin(puzzle) {
  const address = new URLSearchParams(location.search);
  const wasChosen = !address.has("daily") && !address.has("id");
  const fresh = {
    puzzle: puzzle.id,
    moves: [],
    themeKnown: wasChosen && choice.value.theme !== "any",
    retry: address.has("retry"),
  };
  const state = history.state?.puzzle === puzzle.id ? history.state : fresh;
  history.replaceState(state, "", wasChosen ? `?id=${puzzle.id}` : location.search);
  const attempt = new Attempt(puzzle, serverJudge(puzzle, state), state.moves);
  attempt.onVerdict = () => {
    if (address.has("daily") && attempt.state === "solved") {
      solvedDaily.update({ id: puzzle.id, moves: attempt.moves });
    }
    if (history.state?.puzzle !== puzzle.id) return;
    history.replaceState({ ...state, moves: attempt.isOver ? [] : attempt.moves }, "");
  };
  keepPuzzles();
  return attempt;
}
