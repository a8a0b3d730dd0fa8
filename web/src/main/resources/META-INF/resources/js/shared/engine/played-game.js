/** @import { GameRecord } from "../replay/playback.js" */
/** @import { PlayedGame } from "./types.js" */

/**
 * A game of which only the moves are known counts as people's, with a free opening.
 * @param {GameRecord} record
 * @returns {PlayedGame}
 */
export const ordinaryGame = (record) => ({ record, openingStones: 0, players: "people" });
