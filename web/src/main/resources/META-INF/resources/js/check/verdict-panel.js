/** @import { Position } from "../board/drawing.js" */
/** @import { Fault, Line, Replay, Verdict } from "../site/types.js" */
/** @import { Checker } from "./checker.js" */
import { pointName } from "../board/notation.js";
import { forbiddenText } from "../review/marks.js";
import { html, nothing } from "../site/lit.js";
import { copyButton } from "../site/sharing.js";
import { explain, language, t } from "../site/texts.js";
import { button, chip, waiting } from "../site/widgets.js";
import { COLORS } from "../site/words.js";
import { linkTo } from "./address.js";
import { gridText } from "./checker.js";

/** @param {Replay} replay */
export function replayText({ winner, reason, ply, moves }) {
  const why = t(`replay.${reason}`, { ply: ply ?? moves.length });
  return winner ? `${t(`outcome.${winner}`)}. ${why}` : why;
}

/** @param {Fault} warning */
export const warningLine = (warning) =>
  html`<li class="warning">${(language() === "en" && warning.detail) || explain(warning)}</li>`;

/**
 * @param {Checker} checker
 * @param {Position} position
 */
export function verdictPanel(checker, position) {
  const { verdict, fault, judging, solver, rule, game, review, misreading } = checker;
  const content = () => {
    // The board still shows the last position that could be read, which is not what was asked about.
    if (misreading) return html`<h2>${t("verdict.unread")}</h2>`;
    if (fault) return html`<p class="warning">${explain(fault)}</p>`;
    return verdict ? findings(verdict, position) : waiting(t("loading"));
  };
  const settled = verdict && !misreading;
  const solvable = settled && !verdict.winner && position.stones.length > 0;
  return html`<section class="verdict card stack" aria-label=${t("verdict")} aria-busy=${judging}>
    <div role="status">${content()}</div>
    ${fault ? button(t("retry"), () => checker.judge()) : nothing}
    ${solvable ? solver.view(position, rule, game ? [review.turn] : COLORS) : nothing}
    ${settled ? forPrograms(checker, verdict, position) : nothing}
  </section>`;
}

/** @type {(verdict: Verdict, position: Position) => unknown} */
function findings({ winner, lines, overlines, blocked, forbidden, warnings }, { rows, stones }) {
  /** @param {"five" | "overline" | "blocked"} kind */
  const lineOf = (kind) => (/** @type {Line} */ line) => {
    const [from, to] = [line.stones[0], line.stones[line.stones.length - 1]];
    const ends = { from: pointName(from, rows), to: pointName(to, rows) };
    return html`<li>${chip(line.color)}${t(`verdict.${kind}`, ends)}</li>`;
  };
  return html`
    <h2>${t(winner ? `outcome.${winner}` : "verdict.none")}</h2>
    ${stones.length ? nothing : html`<p class="hint">${t("verdict.empty")}</p>`}
    <ul class="findings">
      ${warnings.map(warningLine)}${lines.map(lineOf("five"))}
      ${overlines.map(lineOf("overline"))}${blocked.map(lineOf("blocked"))}
      ${forbidden.map((each) => html`<li>${chip(each.color)}${forbiddenText(each, rows)}</li>`)}
    </ul>`;
}

/** @type {(checker: Checker, verdict: Verdict, position: Position) => unknown} */
function forPrograms(checker, { winner, start }, position) {
  const answer = start ? `${winner === "black" ? 1 : 2}\n${start.row} ${start.col}` : "0";
  const curl = [
    "curl --data-binary @- -H 'Accept: text/plain' \\",
    `  '${location.origin}/api/v1/check?rule=${checker.rule}' <<'BOARD'`,
    gridText(position),
    "BOARD\n",
  ].join("\n");
  return html`
    <div class="snippet">
      <h3>${t("verdict.answer")}</h3>${copyButton(t("copy"), answer, "quiet")}
      <pre class="answer">${answer}</pre>
    </div>
    <div class="snippet">
      <h3>${t("verdict.curl")}</h3>${copyButton(t("copy"), curl, "quiet")}
      <pre class="curl" tabindex="0" role="group" aria-label=${t("verdict.curl")}>${curl}</pre>
    </div>
    ${copyButton(t("check.link"), linkTo(checker))}`;
}
