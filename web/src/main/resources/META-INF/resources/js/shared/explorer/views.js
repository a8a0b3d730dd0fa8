// How games and their results look wherever they are counted.
/** @import { CollectedGame, Score } from "./types.js" */

import { language, t } from "../texts/texts.js";
import { html, nothing, svg } from "../view/lit.js";

const RESULTS = { black: "1–0", white: "0–1", draw: "½–½", unknown: "?" };
/** A narrower part of a bar has no room for its number. */
const LABELLED_FROM = 18;

/** @param {number} count */
export const countText = (count) => count.toLocaleString(language());

/** Black's wins, the draws and White's wins. @param {Score} score */
export function scoreBar({ black, draws, white }) {
  const known = black + draws + white;
  let left = 0;
  const parts = Object.entries({ black, draws, white }).map(([kind, count]) => {
    const width = known && (100 * count) / known;
    left += width;
    return svg`<g class="won-${kind}"><rect x="${left - width}%" width="${width}%" height="100%" />
      ${width < LABELLED_FROM ? nothing : svg`<text x="${left - width / 2}%" y="50%" dy=".35em">${Math.round(width)}%</text>`}</g>`;
  });
  return html`<svg class="score-bar" role="img" aria-label=${t("explorer.score", { black, draws, white })}>${parts}</svg>`;
}

/**
 * Links that open each game on the analysis board.
 * @type {(games: CollectedGame[], source: string) => unknown}
 */
export const gameLinks = (games, source) =>
  html`<ul class="collected">${games.map((game) => gameLink(game, source))}</ul>`;

/** @type {(game: CollectedGame, source: string) => unknown} */
function gameLink({ gameId, number, ply, black, white, result, event, date }, source) {
  const which = gameId ? `game=${gameId}` : `collection=${source}&number=${number}`;
  const href = `/analysis?${which}${ply === undefined ? "" : `&ply=${ply}`}`;
  const unnamed = t(gameId ? "player.anonymous" : "explorer.unnamed");
  return html`<li><a href=${href} data-id=${href}>
    <span><bdi>${black ?? unnamed}</bdi> – <bdi>${white ?? unnamed}</bdi>
      <small class="hint"><bdi>${event}</bdi>${event && date ? " · " : ""}${date}</small></span>
    <b role="img" aria-label=${resultText(result)}>${RESULTS[result]}</b>
  </a></li>`;
}

/** @param {CollectedGame["result"]} result */
export const resultText = (result) =>
  t(result === "unknown" ? "outcome.none" : `outcome.${result}`);
