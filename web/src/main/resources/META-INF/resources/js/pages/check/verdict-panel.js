/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Fault, Line, Replay, Verdict } from "../../shared/net/types.js" */
/** @import { Checker } from "./checker.js" */
import { pointName } from "../../shared/board/notation.js";
import { isWrongCharset } from "../../shared/encoding/charsets.js";
import { forbiddenText } from "../../shared/replay/marks.js";
import { explain, language, t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { copyButton } from "../../shared/widgets/sharing.js";
import { button, chip, question } from "../../shared/widgets/widgets.js";
import { gridText } from "./checker.js";
import { basisText, otherReading } from "./reading-options.js";

/** @param {Replay} replay */
export function replayText({ winner, reason, ply, moves }) {
  const why = t(`replay.${reason}`, { ply: ply ?? moves.length });
  return winner ? `${t(`outcome.${winner}`)}. ${why}` : why;
}

/** @param {NonNullable<Replay["recorded"]>} recorded */
export function recordedText({ winner, reason }) {
  const outcome = t(`outcome.${winner ?? "draw"}`);
  return t("recorded", { result: reason ? t(`recorded.${reason}`, { outcome }) : outcome });
}

/** @param {Checker} checker */
export function verdictText({ judge: { verdict, fault }, source, misreading, game, endedByFoul }) {
  if (source.trouble || fault) return t("verdict.unanswered");
  if (misreading && !source.stale) return t("verdict.unread");
  if (!verdict) return t("verdict.awaited");
  if (game && endedByFoul) return replayText(game);
  const { winner } = verdict;
  return t(winner ? `outcome.${winner}` : "verdict.none");
}

/**
 * Why there is no verdict, when the input is not to blame.
 * @param {Checker} checker
 */
export function trouble(checker) {
  const fault = checker.source.trouble ?? checker.judge.fault;
  return fault
    ? question(
        explain(fault),
        button(t("retry"), () => checker.retry()),
      )
    : nothing;
}

/** @type {(checker: Checker, warning: Fault) => unknown} */
export function warningLine(checker, warning) {
  const other = otherReading(checker, warning);
  // Where a button offers the other reading, the server's sentence would speak of a parameter.
  const detail =
    other === nothing && !isWrongCharset(warning) && language() === "en" && warning.detail;
  return html`<li class="warning">${detail || explain(warning)}${other}</li>`;
}

/**
 * @param {Checker} checker
 * @param {Position} position
 */
export function verdictPanel(checker, position) {
  const { verdict, fault } = checker.judge;
  const awaited = !verdict && !fault && !checker.source.trouble && !checker.misreading;
  return html`<section class="verdict card stack" aria-label=${t("verdict")} aria-busy=${awaited}>
    <div role="status">
      <h2>${verdictText(checker)}</h2>
      ${verdict ? html`<p class="basis hint">${basisText(checker)}</p>${findings(checker, verdict, position)}` : nothing}
    </div>
    ${verdict || awaited ? forPrograms(checker, verdict, position) : nothing}
  </section>`;
}

/** @type {(checker: Checker, verdict: Verdict, position: Position) => unknown} */
function findings(checker, { lines, overlines, blocked, forbidden, warnings }, { rows, stones }) {
  /** @param {"five" | "overline" | "blocked"} kind */
  const lineOf = (kind) => (/** @type {Line} */ line) => {
    const [from, to] = [line.stones[0], line.stones[line.stones.length - 1]];
    const ends = { from: pointName(from, rows), to: pointName(to, rows) };
    return html`<li>${chip(line.color)}${t(`verdict.${kind}`, ends)}</li>`;
  };
  return html`
    ${stones.length ? nothing : html`<p class="hint">${t("verdict.empty")}</p>`}
    <ul class="findings">
      ${warnings.map((warning) => warningLine(checker, warning))}${lines.map(lineOf("five"))}
      ${overlines.map(lineOf("overline"))}${blocked.map(lineOf("blocked"))}
      ${forbidden.map((each) => html`<li>${chip(each.color)}${forbiddenText(each, rows)}</li>`)}
    </ul>`;
}

/** @param {Verdict} verdict */
const judgesAnswer = ({ winner, start }) =>
  start ? `${winner === "black" ? 1 : 2}\n${start.row} ${start.col}` : "0";

/**
 * It keeps its room, unseen, while a verdict is awaited, so that the page does not jump.
 * @type {(checker: Checker, verdict: Verdict | null, position: Position) => unknown}
 */
function forPrograms(checker, verdict, position) {
  const answer = verdict ? judgesAnswer(verdict) : "";
  const body = gridText(position);
  const curl = [
    "curl --data-binary @- -H 'Accept: text/plain' \\",
    `  '${location.origin}/api/v1/check?rule=${checker.rule}' <<'BOARD'`,
    body,
    "BOARD\n",
  ].join("\n");
  const snippets = html`<div class="snippet">
      <h3>${t("verdict.answer")}</h3>${copyButton(t("copy"), answer, "quiet")}
      <pre class="answer">${answer}</pre>
    </div>
    <div class="snippet">
      <h3>${t("verdict.curl")}</h3>${copyButton(t("copy"), curl, "quiet")}
      <pre class="curl" tabindex="0" role="group" aria-label=${t("verdict.curl")}>${curl}</pre>
    </div>`;
  // The judge sees only the board, on which a foul leaves no five.
  return checker.endedByFoul ? nothing : html`<div class="for-programs stack">${snippets}</div>`;
}
