// What a player arranges in advance: conditional moves, and days off.
/** @import { Game, Point } from "../../../shared/net/types.js" */
/** @import { LiveGame } from "../live.js" */

import { pointName } from "../../../shared/board/notation.js";
import { requestInSession } from "../../../shared/identity/identity.js";
import { faultOf } from "../../../shared/net/api.js";
import { daysOff, loadDaysOff } from "../../../shared/settings/days-off.js";
import { explain, t } from "../../../shared/texts/texts.js";
import { html, nothing } from "../../../shared/view/lit.js";
import { afterDraw, overlay, redraw } from "../../../shared/view/screen.js";
import { toast } from "../../../shared/widgets/notices.js";
import { Remote } from "../../../shared/widgets/remote.js";
import { button, dialog, openDialog } from "../../../shared/widgets/widgets.js";
import { withLine } from "./lines.js";

/** As on the server. */
const MOST = { lines: 20, moves: 20 };

/** @typedef {{ply: number, lines: Point[][]}} Plan */

let path = "";
/** @type {Remote<Plan>} */
const plan = new Remote(() => requestInSession("GET", path));
let refusal = "";

/** @param {Game} game */
export function loadLines({ id }) {
  path = `/games/${id}/conditional-moves`;
  return plan.load();
}

export const countLines = () => plan.value?.lines.length ?? 0;

/**
 * Says whether it has been stored.
 * @type {(game: Game, line: Point[]) => Promise<boolean>}
 */
export async function addLine(game, line) {
  const stored = await change(game, (lines) => withLine(lines, line));
  toast(stored ? t("replies.set") : refusal);
  return stored;
}

/**
 * The lines are read first, since another device may have changed them.
 * @type {(game: Game, edit: (lines: Point[][]) => Point[][]) => Promise<boolean>}
 */
async function change({ nextPly: ply, version }, edit) {
  try {
    /** @type {Plan} */
    const stored = await requestInSession("GET", path);
    const lines = edit(stored.ply === ply ? stored.lines : []);
    const fits = lines.length <= MOST.lines && lines.every(({ length }) => length <= MOST.moves);
    refusal = fits ? "" : t("replies.full", MOST);
    if (fits) plan.value = await requestInSession("PUT", path, { body: { ply, version, lines } });
  } catch (error) {
    refusal = explain(faultOf(error));
  }
  redraw();
  return !refusal;
}

/** @param {LiveGame} live */
export function openPlans(live) {
  refusal = "";
  plan.load();
  loadDaysOff();
  overlay.view = () => {
    const { game } = live;
    const body = html`<h3>${t("replies")}</h3>
      <p class="hint">${t("replies.about")}</p>
      ${game && plan.view((value) => lineList(game, value))}
      ${refusal ? html`<p class="warning" role="alert">${refusal}</p>` : nothing}
      <h3>${t("off")}</h3>
      ${daysOff()}`;
    return dialog("plans", t("slow.plan"), body);
  };
  afterDraw(() => openDialog("plans"));
}

/** @type {(game: Game, plan: Plan) => unknown} */
function lineList(game, { ply, lines }) {
  if (!lines.length) return html`<p>${t("replies.none")}</p>`;
  const ahead = ply !== game.nextPly;
  /** @param {Point[]} line */
  const item = (line) => {
    const text = lineText(line, game.size);
    const remove = () =>
      change(game, (all) => all.filter((other) => lineText(other, game.size) !== text));
    return html`<li><span>${text}</span>${ahead ? nothing : button(t("replies.remove"), remove, { id: text })}</li>`;
  };
  const waiting = html`<p>${t("replies.ahead", { ply })}</p>
    <div class="row">${button(t("replies.clear"), () => change(game, () => []))}</div>`;
  return html`<ul class="replies" data-live>${lines.map(item)}</ul>${ahead ? waiting : nothing}`;
}

/** @type {(line: Point[], size: number) => string} */
const lineText = (line, size) =>
  line
    .flatMap((theirs, i) =>
      i % 2
        ? []
        : t("replies.pair", {
            theirs: pointName(theirs, size),
            mine: pointName(line[i + 1], size),
          }),
    )
    .join(" ");
