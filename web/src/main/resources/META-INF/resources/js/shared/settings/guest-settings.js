// A guest's part of the settings: a name, and carrying the player to another device.

import { CODE_IN_LINK, me, rename, requestAsMe, startSession } from "../identity/identity.js";
import { faultOf } from "../net/api.js";
import { addTexts, explain, t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { afterDraw, focusOn, redraw } from "../view/screen.js";
import { copyButton, qrCode } from "../widgets/sharing.js";
import { button, onSubmit, openDialog, question } from "../widgets/widgets.js";

await addTexts("transfer");

const LONGEST_NAME = 30;

/** @type {{code: string, expiresInSeconds: number} | null} */
let transfer = null;
/** The code of a transfer link that was opened here. */
let scanned = "";
/** A code that waits for the player's word that it may replace them. */
let toConfirm = "";
/**
 * What became of the last request of each form, worded when it is drawn, so that it follows the
 * language. A toast would be hidden by the dialog.
 * @type {{name?: () => string, transfer?: () => string}}
 */
let answers = {};

/** Takes a transfer link's code out of the address. It is in the fragment, which no server sees. */
export function takeScannedCode() {
  reset();
  scanned = location.hash.slice(CODE_IN_LINK.length);
  history.replaceState(null, "", location.pathname + location.search);
  afterDraw(() => {
    openDialog("settings");
    const form = /** @type {HTMLFormElement} */ (document.querySelector("#settings details form"));
    form.closest("details")?.toggleAttribute("open", true);
    form.reset();
    form.querySelector("input")?.focus();
  });
}

export function reset() {
  transfer = null;
  scanned = toConfirm = "";
  answers = {};
  redraw();
}

// The fields bind the `value` attribute, which a browser ignores once something has been typed.
export const nameForm = () => html`
  <form class="inline" @submit=${onSubmit(saveName)} @input=${() => edited("name")}>
    <label class="field"><span>${t("account.name")}</span>
      <input required maxlength=${LONGEST_NAME} autocomplete="nickname" value=${me().name} />
    </label>
    <button>${t("save")}</button>
    <p class="hint" role="status">${answers.name?.()}</p>
  </form>`;

export const transferForms = () => html`
  <details>
    <summary>${t("transfer.title")}</summary>
    <p class="hint">${t("transfer.about")}</p>
    ${transfer ? shownCode(transfer) : button(t("transfer.make"), makeCode)}
    <form class="inline" @submit=${onSubmit(submitCode)} @input=${() => edited("transfer")}>
      <label class="field"><span>${t("transfer.enter")}</span>
        <input required autocomplete="off" autocapitalize="characters" spellcheck="false"
          placeholder="XXXX-XXXX-XXXX" value=${scanned} />
      </label>
      <button data-id=${me().id}>${t("transfer.use")}</button>
      <p class="hint" role="status">${answers.transfer?.()}</p>
    </form>
    ${me().id ? replacement() : nothing}
  </details>`;

function replacement() {
  const warning = t("transfer.replaces", { name: me().name });
  if (!toConfirm) return html`<p class="hint">${warning}</p>`;
  return question(
    warning,
    button(t("transfer.confirm"), () => useCode(toConfirm), { kind: "danger" }),
    button(t("cancel"), () => edited("transfer")),
  );
}

/** @param {NonNullable<typeof transfer>} transfer */
const shownCode = ({ code, expiresInSeconds }) => html`
  <div class="transfer">
    ${qrCode(`${location.origin}/${CODE_IN_LINK}${code}`)}
    <div class="stack">
      <output>${code}</output>
      <p class="hint">${t("transfer.secret", { minutes: Math.round(expiresInSeconds / 60) })}</p>
      ${copyButton(t("copy"), code)}
    </div>
  </div>`;

/** @param {keyof typeof answers} form */
function edited(form) {
  answers[form] = undefined;
  toConfirm = "";
  redraw();
}

/** @param {HTMLInputElement} field */
const saveName = (field) =>
  answer("name", async () => {
    const name = field.value;
    await rename(name);
    if (field.value !== name) return;
    field.form?.reset();
    return () => t("saved");
  });

const makeCode = () =>
  answer("transfer", async () => {
    transfer = await requestAsMe("POST", "/players/me/transfer");
  });

/** @param {HTMLInputElement} field */
function submitCode(field) {
  if (!me().id) return useCode(field.value);
  toConfirm = field.value;
  afterDraw(() => focusOn("#settings .question button:last-of-type"));
}

/** @param {string} code */
const useCode = (code) =>
  answer("transfer", async () => {
    await startSession("/players/transfer", { code: code.trim() }).finally(() =>
      edited("transfer"),
    );
    reset();
    for (const form of document.querySelectorAll("#settings form")) {
      /** @type {HTMLFormElement} */ (form).reset();
    }
    return () => t("transfer.done", { name: me().name });
  });

/**
 * @param {keyof typeof answers} form
 * @param {() => Promise<(() => string) | undefined>} work
 */
async function answer(form, work) {
  answers[form] = () => t("sending");
  redraw();
  const outcome = await work().catch((error) => explain.bind(null, faultOf(error)));
  answers[form] = outcome;
  redraw();
}
