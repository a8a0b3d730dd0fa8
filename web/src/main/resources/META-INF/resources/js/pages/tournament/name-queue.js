// Adding players by name. The field is free at once, and the names go to the server one by one.
/** @import { Fault } from "../../shared/net/types.js" */
/** @import { LiveTournament } from "./live.js" */
import { faultOf, isTemporary } from "../../shared/net/api.js";
import { explain, t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import { announce } from "../../shared/widgets/notices.js";
import { button } from "../../shared/widgets/widgets.js";

const RETRY_MS = 2000;

/** @typedef {{name: string, rating: number | null, fault?: Fault, maybeArrived?: boolean}} Entry */

/** @type {Entry[]} those that are on their way, and those that were refused */
let entries = [];
let sending = false;

/** @param {LiveTournament} live */
export function addByName(live) {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const [name, rating] = form.querySelectorAll("input");
    if (!name.value.trim()) return;
    entries.push({ name: name.value.trim(), rating: rating.valueAsNumber || null });
    form.reset();
    name.focus();
    redraw();
    sendAll(live);
  };
  return html`<form class="inline add-player" @submit=${submit}>
      <label class="field"><span>${t("cup.add.name")}</span><input required maxlength="30" autocomplete="off" /></label>
      <label class="field"><span>${t("cup.rating")}</span><input type="number" min="1" max="4000" /></label>
      <button>${t("cup.add")}</button>
    </form>
    ${entries.length ? html`<ul class="rows">${entries.map(row)}</ul>` : nothing}`;
}

/** @param {Entry} entry */
const row = (entry) =>
  entry.fault
    ? html`<li><p class="warning" role="alert"><bdi>${entry.name}</bdi>: ${explain(entry.fault)}</p>
      ${button(t("close"), () => drop(entry))}</li>`
    : html`<li><p class="hint">${t("cup.adding", { name: entry.name })}</p></li>`;

/** @param {Entry} entry */
function drop(entry) {
  entries = entries.filter((other) => other !== entry);
  redraw();
}

/** @param {LiveTournament} live */
async function sendAll(live) {
  if (sending) return;
  sending = true;
  for (let next = unsent(); next; next = unsent()) await send(live, next);
  sending = false;
}

const unsent = () => entries.find(({ fault }) => !fault);

/** @type {(live: LiveTournament, entry: Entry) => Promise<void>} */
async function send(live, entry) {
  const { name, rating } = entry;
  const fault = await live.send("POST", "players", { name, rating }).then(() => null, faultOf);
  if (!fault || (fault.code === "already-entered" && entry.maybeArrived)) {
    announce(t("cup.added", { name }));
    drop(entry);
  } else if (isTemporary(fault)) {
    entry.maybeArrived = true;
    await new Promise((wake) => setTimeout(wake, RETRY_MS));
  } else {
    entry.fault = fault;
    redraw();
  }
}

addEventListener("beforeunload", (event) => unsent() && event.preventDefault());
