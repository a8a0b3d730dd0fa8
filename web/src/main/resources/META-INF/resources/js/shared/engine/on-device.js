/** @import { GameRecord } from "../replay/playback.js" */
/** @import { Engine } from "./types.js" */
import { fieldsOf, judge, movesField, solve, thinker, threats } from "./device.js";
import { checkFairPlay } from "./fair-play.js";

const LINES = 3;
/** Nobody else waits for this engine, so it takes longer than the server's does. */
const SOLVE_MS = 3000;
const MISSED_WINS_MS = 10_000;

/** @param {GameRecord} record */
const recordFields = ({ rule, size, setup, moves }) => ({
  ...fieldsOf({ rule, size, stones: setup, turn: "black" }),
  moves: movesField(moves),
});

/** @type {(subject: Parameters<typeof checkFairPlay>[0], question: object) => Promise<any>} */
async function search(subject, question) {
  await checkFairPlay(subject);
  return thinker.ask({ ...subject, ...question });
}

/** @type {Engine} */
export const onDevice = {
  async findings(situation) {
    await checkFairPlay(fieldsOf(situation));
    return { verdict: await judge(situation), threats: await threats(situation) };
  },
  async forcedWin(situation) {
    await checkFairPlay(fieldsOf(situation));
    return solve(situation, { timeMs: SOLVE_MS });
  },
  missedWins: (record) =>
    search(recordFields(record), { ask: "missed-wins", timeMs: MISSED_WINS_MS }),
  analyse: (situation, timeMs) =>
    search(fieldsOf(situation), { ask: "analyse", lines: LINES, timeMs }),
  review: ({ record, ...settings }, timeMs) =>
    search(recordFields(record), { ask: "review", ...settings, timeMs }),
  tryMove: ({ record, ...settings }, ply, { row, col }) =>
    search(recordFields(record), { ask: "try", ...settings, ply, row, col }),
};
