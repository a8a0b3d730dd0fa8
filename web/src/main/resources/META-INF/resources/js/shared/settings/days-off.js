// Taking days off from games with days for a move.
import { dateWords, timeLeftWords } from "../game/time-left.js";
import { requestInSession } from "../identity/identity.js";
import { faultOf } from "../net/api.js";
import { addTexts, explain, t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { redraw } from "../view/screen.js";
import { Remote } from "../widgets/remote.js";
import { button, select } from "../widgets/widgets.js";

await addTexts("slow");

const PATH = "/players/me/days-off";
const DAY_MS = 86_400_000;

/** @typedef {{daysLeft: number, until: string | null}} Allowance */

/** @type {Remote<Allowance>} */
const allowance = new Remote(() => requestInSession("GET", PATH));
let wanted = 7;
let refusal = "";

export function loadDaysOff() {
  refusal = "";
  return allowance.replace();
}

export const daysOff = () =>
  html`<p class="hint">${t("off.about")}</p>${allowance.view(form)}
    ${refusal ? html`<p class="warning" role="alert">${refusal}</p>` : nothing}`;

/** @param {Allowance} allowance */
function form({ daysLeft, until }) {
  const left = t("off.left", { count: daysLeft });
  if (until)
    return html`<p role="status">${t("slow.off.mine", { time: dateWords(until) })} ${left}</p>
      <div class="row">${button(t("off.end"), () => change("DELETE"))}</div>`;
  if (!daysLeft) return html`<p>${left}</p>`;
  const days = Math.min(wanted, daysLeft);
  return html`<p>${left}</p>
    ${select({
      label: t("off.days"),
      options: Array.from({ length: daysLeft }, (_, i) => i + 1),
      value: days,
      text: (count) => timeLeftWords(count * DAY_MS),
      onChange: (count) => {
        wanted = count;
        redraw();
      },
    })}
    <div class="row">${button(t("off.take"), () => change("PUT", { days }))}</div>`;
}

/**
 * An answer can be lost, so what is shown afterwards is read again.
 * @type {(method: string, body?: object) => Promise<void>}
 */
async function change(method, body) {
  refusal = await requestInSession(method, PATH, { body }).then(
    () => "",
    (error) => explain(faultOf(error)),
  );
  await allowance.load();
}
