// Taking a finished game along: to the analysis board, as a study, or as a file.
/** @import { LocalGame } from "./game.js" */
import { requestAsMe } from "../../shared/identity/identity.js";
import { asSgf, linkTo } from "../../shared/replay/links.js";
import { shareBoardButton } from "../../shared/share/button.js";
import { t } from "../../shared/texts/texts.js";
import { html } from "../../shared/view/lit.js";
import { complain } from "../../shared/widgets/notices.js";
import { saveFile } from "../../shared/widgets/sharing.js";
import { button } from "../../shared/widgets/widgets.js";
import { recordOf } from "./game.js";
import { nameAt } from "./words.js";

/** @type {Record<string, string>} */
const ENDINGS = { resignation: "R", timeout: "T" };

/** The names are the site's own words, so nothing in them needs escaping. @param {LocalGame} game */
function sgfOf(game) {
  const { winner, reason = "" } = game.result ?? {};
  const result = winner ? `${winner[0].toUpperCase()}+${ENDINGS[reason] ?? ""}` : "0";
  const facts = `FF[4]GM[4]CA[UTF-8]PB[${nameAt(game, "black")}]PW[${nameAt(game, "white")}]RE[${result}]`;
  return new Blob([asSgf(recordOf(game)).replace("(;", `(;${facts}`), "\n"]);
}

/** @param {LocalGame} game */
async function saveAsStudy(game) {
  const name = `${nameAt(game, "black")} – ${nameAt(game, "white")}`;
  // The key makes a second press, after a lost answer, find the same study.
  const query = new URLSearchParams({ name, key: `local-game-${game.seed}`, tree: "none" });
  const { id } = await requestAsMe("POST", `/studies?${query}`, { body: sgfOf(game) });
  location.assign(`/analysis?study=${id}`);
}

/** @type {(game: LocalGame, ply: number) => unknown} */
export const keepingButtons = (game, ply) =>
  html`<div class="row">
    <a class="button" href=${linkTo("/analysis", recordOf(game), ply)}>${t("to-analysis")}</a>
    ${button(t("play.save"), () => saveAsStudy(game).catch(complain))}
    ${button(t("play.download"), () => saveFile(sgfOf(game), "omok.sgf"))}
    ${shareBoardButton(() => ({ record: recordOf(game), ply }))}
  </div>`;
