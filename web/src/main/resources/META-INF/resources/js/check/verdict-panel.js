/** @import { Position } from "../board/drawing.js" */
/** @import { Fault, Line, Replay, Verdict } from "../site/types.js" */
/** @import { Checker } from "./checker.js" */
import { pointName } from "../board/notation.js";
import { downloads } from "../review/downloads.js";
import { forbiddenText } from "../review/marks.js";
import { request } from "../site/api.js";
import { html, nothing } from "../site/lit.js";
import { copyButton } from "../site/sharing.js";
import { explain, language, t } from "../site/texts.js";
import { button, chip } from "../site/widgets.js";
import { COLORS } from "../site/words.js";
import { linkTo } from "./address.js";
import { gridText } from "./checker.js";

/** @param {Replay} replay */
export function replayText({ winner, reason, ply, moves }) {
  const why = t(`replay.${reason}`, { ply: ply ?? moves.length });
  return winner ? `${t(`outcome.${winner}`)}. ${why}` : why;
}

/** @param {Checker} checker */
export function verdictText({ verdict, fault, misreading }) {
  if (misreading) return t("verdict.unread");
  if (!verdict) return fault ? explain(fault) : t("loading");
  return t(verdict.winner ? `outcome.${verdict.winner}` : "verdict.none");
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
  // After a reading error, the verdict is that of an earlier position, which nobody asked about.
  const settled = verdict && !misreading;
  const solvable = settled && !verdict.winner && position.stones.length > 0;
  return html`<section class="verdict card stack" aria-label=${t("verdict")} aria-busy=${judging}>
    <div role="status">
      <h2>${verdictText(checker)}</h2>
      ${settled ? findings(verdict, position) : nothing}
    </div>
    ${fault ? button(t("retry"), () => checker.judge()) : nothing}
    ${solvable ? solver.view(position, rule, game ? [review.turn] : COLORS) : nothing}
    ${settled ? forPrograms(checker, verdict, position) : nothing}
  </section>`;
}

/** @type {(verdict: Verdict, position: Position) => unknown} */
function findings({ lines, overlines, blocked, forbidden, warnings }, { rows, stones }) {
  /** @param {"five" | "overline" | "blocked"} kind */
  const lineOf = (kind) => (/** @type {Line} */ line) => {
    const [from, to] = [line.stones[0], line.stones[line.stones.length - 1]];
    const ends = { from: pointName(from, rows), to: pointName(to, rows) };
    return html`<li>${chip(line.color)}${t(`verdict.${kind}`, ends)}</li>`;
  };
  return html`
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
  const body = gridText(position);
  const curl = [
    "curl --data-binary @- -H 'Accept: text/plain' \\",
    `  '${location.origin}/api/v1/check?rule=${checker.rule}' <<'BOARD'`,
    body,
    "BOARD\n",
  ].join("\n");
  const picture = () =>
    request("POST", `/check?rule=${checker.rule}`, { body, accept: "image/svg+xml" });
  return html`
    <div class="snippet">
      <h3>${t("verdict.answer")}</h3>${copyButton(t("copy"), answer, "quiet")}
      <pre class="answer">${answer}</pre>
    </div>
    <div class="snippet">
      <h3>${t("verdict.curl")}</h3>${copyButton(t("copy"), curl, "quiet")}
      <pre class="curl" tabindex="0" role="group" aria-label=${t("verdict.curl")}>${curl}</pre>
    </div>
    ${copyButton(t("check.link"), linkTo(checker))}
    ${checker.game ? nothing : downloads("omok-board", picture, ["png", "svg"])}`;
}
