/** @import { Variation } from "../../shared/engine/types.js" */
/** @import { AnalysisPage } from "./analysis-page.js" */
import { pointName } from "../../shared/board/notation.js";
import { inTurn } from "../../shared/engine/line.js";
import { playFromHere } from "../../shared/engine/play-link.js";
import { colorText, lineText, motifText, percent } from "../../shared/engine/words.js";
import { numbersSwitch } from "../../shared/replay/controls.js";
import { explain, language, t } from "../../shared/texts/texts.js";
import { positionAt } from "../../shared/tree/tree.js";
import { html, nothing } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import { announce } from "../../shared/widgets/notices.js";
import { button, checkbox } from "../../shared/widgets/widgets.js";
import { shown } from "./analysis-page.js";

/** @param {AnalysisPage} page */
export function enginePanel(page) {
  const { rule, size, turn } = page;
  const situation = { rule, size, turn, stones: positionAt(page.editor.node).stones };
  /** @param {keyof typeof shown.value} name */
  const toggle = (name) =>
    checkbox(t(`show.${name}`), shown.value[name], (on) => shown.update({ [name]: on }));
  return html`<section class="engine card" aria-label=${t("show.engine")}>
    <div class="engine-head">${toggle("engine")}${shown.value.engine ? status(page) : nothing}</div>
    ${shown.value.engine ? evaluationBar(page) : nothing}
    ${shown.value.engine ? html`<ol class="lines" data-live>${page.engine.analysis?.lines.map((each, i) => line(page, each, i))}</ol>` : nothing}
    <div class="switches">${toggle("threats")}${toggle("forbidden")}${numbersSwitch()}</div>
    ${shown.value.threats ? threatList(page) : nothing}
    ${page.findings.value?.verdict.winner ? nothing : html`<div class="row">${playFromHere(situation)}</div>`}
  </section>`;
}

/** @param {AnalysisPage} page */
function status({ engine, findings, turn }) {
  const winner = findings.value?.verdict.winner;
  if (winner) return html`<span class="hint">${t(`outcome.${winner}`)}</span>`;
  if (engine.fault)
    return html`<span class="hint warning" role="alert">${explain(engine.fault)}</span>
      ${engine.thinking ? nothing : button(t("retry"), () => engine.deepen())}`;
  const { depth = 0, complete = false } = engine.analysis ?? {};
  const deeper = complete
    ? nothing
    : button(t("engine.deeper"), () => engine.deepen(), { kind: "quiet" });
  const compact = new Intl.NumberFormat(language(), { notation: "compact" });
  const speed =
    engine.thinking && engine.speed
      ? t("engine.speed", { nodes: compact.format(engine.speed) })
      : "";
  return html`<span class="hint">${t("engine.status", { color: colorText(turn), depth })}
      <span class="speed">${speed}</span></span>
    ${engine.thinking ? html`<span class="spinner"></span>` : deeper}`;
}

/**
 * Black's share of the points, as the black share of a bar.
 * @param {AnalysisPage} page
 */
function evaluationBar({ engine, findings }) {
  const winner = findings.value?.verdict.winner;
  const share = winner ? Number(winner === "black") : engine.winRate;
  const label = t("engine.bar", { black: percent(share, "black"), white: percent(share, "white") });
  return html`<svg class="evaluation" role="img" aria-label=${label}>
    <rect width="100%" height="100%" /><rect class="share" width="${100 * share}%" height="100%" />
    <line x1="50%" x2="50%" y2="100%" />
  </svg>`;
}

/**
 * A press plays the line's first move, and leaves the rest in the tree to be stepped through.
 * @type {(page: AnalysisPage, variation: Variation, rank: number) => unknown}
 */
function line(page, { winRate, moves }, rank) {
  const { turn, size } = page;
  const play = () => {
    page.editor.play(inTurn(turn, moves), 1);
    announce(page.description);
  };
  /** @param {number} at */
  const point = (at) => () => {
    page.pointedAt = at;
    redraw();
  };
  return html`<li><button type="button" class="quiet" data-id=${pointName(moves[0], size)} @click=${play}
    @pointerenter=${point(rank)} @pointerleave=${point(-1)} @focus=${point(rank)} @blur=${point(-1)}>
    <b>${percent(winRate, turn)}</b> <span>${lineText(moves, size)}</span>
  </button></li>`;
}

/** @param {AnalysisPage} page */
function threatList({ findings, size }) {
  const threats = findings.value?.threats.map(
    (threat) => `${colorText(threat.color)} ${pointName(threat, size)}: ${motifText(threat.motif)}`,
  );
  return html`<p class="hint">${threats?.length === 0 ? t("threats.none") : threats?.join(" · ")}</p>`;
}
