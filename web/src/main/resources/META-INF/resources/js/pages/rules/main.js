// The pages at /rules and /rules/RULE: the same few moves, as each rule judges them.
/** @import { Color, Rule } from "../../shared/net/types.js" */

import { drawing, stonePaints } from "../../shared/board/drawing.js";
import { showPage } from "../../shared/frame/frame.js";
import { RULES } from "../../shared/game/words.js";
import { lineOf, loadData, stonesOf } from "../../shared/lessons/lessons.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { Remote } from "../../shared/widgets/remote.js";

/**
 * The server's LessonsTest holds each result to the referee.
 * @typedef {object} Example
 * @property {"five" | "blocked-five" | `${Color}-${"overline" | "double-three"}` | "black-double-four"} id
 * @property {Color} turn
 * @property {string[]} rows
 * @property {string} line the move
 * @property {Record<Rule, "wins" | "nothing" | "forbidden">} results
 */

const rule = RULES.find((each) => each === location.pathname.split("/")[2]) ?? "standard";

/** @type {Remote<Example[]>} */
const examples = new Remote(() => loadData("rules"));

const title = () => `${t("rules")}: ${t(`rule.${rule}`)}`;

const main = () => html`<main class="page">
  <h1>${title()}</h1>
  <nav class="pills" aria-label=${t("rules")}>
    ${RULES.map((each) => html`<a class="button" href="/rules/${each}" aria-current=${each === rule ? "page" : nothing}>${t(`rule.${each}`)}</a>`)}
  </nav>
  <p class="lead">${t(`rule.${rule}.about`)}</p>
  <p>${t("rules.basics")}</p>
  ${examples.view((all) => html`<div class="tiles">${all.map(figure)}</div>`)}
  <p>${t("rules.ending")}</p>
  <div class="pills">
    <a class="button primary" href="/learn/${rule === "renju" ? "fouls" : "five"}">${t("rules.lesson")}</a>
    <a class="button" href="/">${t("rules.play")}</a>
  </div>
  ${stonePaints}
</main>`;

/** @param {Example} example */
function figure(example) {
  const { id, turn, rows, results } = example;
  const [last] = lineOf(example);
  const result = results[rule];
  const refused = result === "forbidden";
  const position = {
    rows: rows.length,
    cols: rows.length,
    stones: [...stonesOf(rows), ...(refused ? [] : [{ ...last, color: turn }])],
    last: refused ? null : last,
    crosses: refused ? [{ ...last, note: "" }] : [],
    bare: true,
  };
  return html`<figure class="card tile">
    <div class="board">${drawing(position)}</div>
    <figcaption><b>${t(`rules.${id}`)}</b> <span class="outcome-${result}">${t(`rules.${result}`)}</span></figcaption>
  </figure>`;
}

examples.load();
showPage({ title, main });
