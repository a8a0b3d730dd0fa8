/** @import { Move, Playback } from "./playback.js" */
import { pointName } from "../board/notation.js";
import { preferences } from "../settings/preferences.js";
import { t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { afterDraw } from "../view/screen.js";
import { checkbox, chip, fieldOf, iconButton } from "../widgets/widgets.js";

let revealed = -1;
/** Other panels take room from the list as they appear, as when a game ends. */
const resizes = new ResizeObserver(revealCurrentMove);

/** @param {Playback} playback */
export function stepper(playback) {
  const { ply, atEnd } = playback;
  const end = playback.record.moves.length;
  return html`<div class="stepper">
    ${iconButton("first", t("review.first"), () => playback.stepTo(0), ply === 0)}
    ${iconButton("back", t("review.back"), () => playback.stepTo(ply - 1), ply === 0)}
    <input type="range" min="0" max=${end} .value=${String(ply)} aria-label=${t("review.slider")}
      aria-valuetext=${playback.description}
      @input=${(/** @type {Event} */ event) => playback.goTo(+fieldOf(event).value)} />
    ${iconButton("forward", t("review.forward"), () => playback.stepTo(ply + 1), atEnd)}
    ${iconButton("last", t("review.last"), () => playback.stepTo(end), atEnd)}
  </div>`;
}

/**
 * Only the current move is a tab stop; the arrow keys reach the others.
 * @param {Playback} playback
 * @param {{ply: number, sign?: string, label?: string}[]} missed poor moves; by default, missed wins
 */
export function moveList(playback, missed) {
  const { moves, size } = playback.record;
  if (!moves.length) return html`<p class="move-list empty">${t("review.empty")}</p>`;
  if (playback.ply !== revealed) afterDraw(followCurrentMove);
  revealed = playback.ply;

  /** @type {(move: Move, index: number) => unknown} */
  const entry = (move, index) => {
    const ply = index + 1;
    const flawed = missed.find((mark) => mark.ply === ply);
    const label = flawed?.label ?? t("missed.mark");
    return html`<li><button type="button" class=${flawed ? "missed" : ""}
      aria-current=${ply === playback.ply} tabindex=${ply === Math.max(playback.ply, 1) ? 0 : -1}
      @click=${() => playback.goTo(ply)}>
      <small>${ply}.</small>${chip(move.color)}
      ${move.point ? pointName(move.point, size) : t("review.pass")}
      ${flawed ? html`<span role="img" title=${label} aria-label=${label}>${flawed.sign ?? "?"}</span>` : nothing}
    </button></li>`;
  };
  return html`<ol class="move-list" aria-label=${t("review.moves")}>${moves.map(entry)}</ol>`;
}

export const numbersSwitch = () =>
  checkbox(t("review.numbers"), preferences.value.numbers, (numbers) =>
    preferences.update({ numbers }),
  );

/** Keeps the current move in view, also when the list changes its size. */
export function followCurrentMove() {
  resizes.disconnect();
  for (const list of document.querySelectorAll("ol.move-list")) resizes.observe(list);
  revealCurrentMove();
}

/** Scrolls the list alone: scrollIntoView would move the page too. */
function revealCurrentMove() {
  const list = document.querySelector("ol.move-list");
  const current = list?.querySelector("[tabindex='0']");
  if (!list || !(current instanceof HTMLElement)) return;
  list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  list.scrollLeft = current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2;
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
}
