// A streak: puzzles that get harder until the first miss. It is judged on this device, is not rated,
// and survives a reload.
/** @import { SolvedPuzzle } from "../../shared/puzzle/types.js" */
import { reachStreak } from "../../shared/progress/progress.js";
import { Attempt } from "../../shared/puzzle/attempt.js";
import { fetchSet, keptSet } from "../../shared/puzzle/kept.js";
import { Stored } from "../../shared/storage/stored.js";
import { redraw } from "../../shared/view/screen.js";
import { deviceJudge } from "./device-judge.js";

/** Whoever gets through a whole set goes on with this many of the hardest of another. */
const HARDEST = 10;

export const streak = new Stored(
  "streak",
  {
    /** @type {SolvedPuzzle[]} those still to come, the one on the board first */
    queue: [],
    solved: 0,
    over: true,
  },
  redraw,
  "sessionStorage",
);

const anySet = () =>
  fetchSet().catch((error) => (keptSet().length ? keptSet() : Promise.reject(error)));

/** The next puzzle of the streak that is going on, or the first of a new one. */
export async function streakAttempt() {
  if (streak.value.over) streak.update({ queue: await anySet(), solved: 0, over: false });
  if (!streak.value.queue.length) streak.update({ queue: (await anySet()).slice(-HARDEST) });
  const [puzzle] = streak.value.queue;
  const attempt = new Attempt(puzzle, deviceJudge(puzzle));
  attempt.onVerdict = () => {
    const { queue, solved, over } = streak.value;
    if (over || queue[0]?.id !== puzzle.id) return;
    if (attempt.state === "failed") streak.update({ queue: [], over: true });
    if (attempt.state !== "solved") return;
    streak.update({ queue: queue.slice(1), solved: solved + 1 });
    reachStreak(solved + 1);
  };
  return attempt;
}
