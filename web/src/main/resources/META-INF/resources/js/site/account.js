// The player's part of the settings: a name, and carrying the player to another device.
import { faultOf } from "./api.js";
import { adopt, me, rename, requestAsMe } from "./identity.js";
import { html, nothing } from "./lit.js";
import { redraw } from "./screen.js";
import { copyButton, qrCode } from "./sharing.js";
import { explain, t } from "./texts.js";
import { button, onSubmit } from "./widgets.js";

const LONGEST_NAME = 30;
const CODE_IN_LINK = "#transfer=";

/** @type {{code: string, expiresInSeconds: number} | null} */
let transfer = null;
/** What became of the last request of each form. A toast would be hidden by the dialog. */
const answers = { name: "", transfer: "" };

/** The code of a scanned transfer link. It travels in the fragment, which no server sees. */
export const scannedCode = location.hash.startsWith(CODE_IN_LINK)
  ? location.hash.slice(CODE_IN_LINK.length)
  : "";
if (scannedCode) history.replaceState(null, "", location.pathname);

export function resetAccount() {
  transfer = null;
  answers.name = answers.transfer = "";
  redraw();
}

export const nameForm = () => html`
  <form class="inline" @submit=${onSubmit(saveName)}>
    <label class="field"><span>${t("account.name")}</span>
      <input required maxlength=${LONGEST_NAME} autocomplete="nickname" .value=${me().name} />
    </label>
    <button>${t("save")}</button>
    <p class="hint" role="status">${answers.name}</p>
  </form>`;

export const transferForms = () => html`
  <details ?open=${scannedCode !== ""}>
    <summary>${t("transfer.title")}</summary>
    <p class="hint">${t("transfer.about")}</p>
    ${transfer ? shownCode(transfer) : button(t("transfer.make"), makeCode)}
    <form class="inline" @submit=${onSubmit(useCode)}>
      <label class="field"><span>${t("transfer.enter")}</span>
        <input required autocomplete="off" autocapitalize="characters" spellcheck="false"
          placeholder="XXXX-XXXX-XXXX" .value=${scannedCode} ?autofocus=${scannedCode !== ""} />
      </label>
      <button>${t("transfer.use")}</button>
      <p class="hint" role="status">${answers.transfer}</p>
    </form>
    ${me().id && !answers.transfer ? html`<p class="hint">${t("transfer.replaces", me())}</p>` : nothing}
  </details>`;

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

/** @param {HTMLInputElement} field */
const saveName = (field) =>
  answer("name", async () => {
    await rename(field.value);
    return t("saved");
  });

const makeCode = () =>
  answer("transfer", async () => {
    transfer = await requestAsMe("POST", "/players/me/transfer");
    return "";
  });

/** @param {HTMLInputElement} field */
const useCode = (field) =>
  answer("transfer", async () => {
    await adopt(field.value.trim());
    field.value = "";
    transfer = null;
    return t("transfer.done", me());
  });

/**
 * @param {keyof typeof answers} form
 * @param {() => Promise<string>} work
 */
async function answer(form, work) {
  answers[form] = await work().catch((error) => explain(faultOf(error)));
  redraw();
}
