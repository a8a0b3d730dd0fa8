// What a finished game says, and where it leads.
/** @import { LocalGame } from "./game.js" */
/** @import { PlayPage } from "./play-page.js" */
import { rungAbove, rungFace, rungName } from "../../shared/engine/ladder.js";
import { lessonFor, withTerm } from "../../shared/lessons/terms.js";
import { linkTo } from "../../shared/replay/links.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { button } from "../../shared/widgets/widgets.js";
import { beatenRung, recordOf } from "./game.js";
import { ladderTerms } from "./terms.js";
import { resultText } from "./words.js";

/** @type {(page: PlayPage, game: LocalGame) => unknown} */
export const endingRemark = ({ lesson }, game) =>
  lesson?.found ? withTerm(lesson.text, lesson.found.motif) : resultText(game);

/** @type {(page: PlayPage, game: LocalGame) => unknown} */
export function nextSteps(page, game) {
  const beaten = beatenRung(game);
  const above = beaten && rungAbove(beaten);
  const motif = page.lesson?.found?.motif;
  const label = above
    ? `${t("play.next", { name: rungName(above) })} ${rungFace(above)}`
    : t("play.again");
  // The lesson takes the last button's place when it is found, so that none moves.
  const last = motif
    ? html`<a class="button" data-id="lesson" href="/learn/${lessonFor(motif)}">${t("play.lesson")}</a>`
    : button(t("new-game"), () => page.turnTo(false));
  return html`<div class="row">
    ${button(label, () => page.start(above ? ladderTerms(above) : game), { kind: "primary" })}
    ${game.moves.length > 1 ? html`<a class="button" data-id="review" href=${linkTo("/review", recordOf(game))}>${t("to-review")}</a>` : nothing}
    ${above ? nothing : last}
  </div>`;
}
