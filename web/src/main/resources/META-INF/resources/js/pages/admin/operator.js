// The operator's token, which lasts as long as the tab, and the requests that carry it.
import { faultOf, Problem, request } from "../../shared/net/api.js";
import { Stored } from "../../shared/storage/stored.js";
import { t } from "../../shared/texts/texts.js";
import { html } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import { form } from "../../shared/widgets/forms.js";

const operator = new Stored("operator", { token: "" }, redraw, "sessionStorage");

export const isOperator = () => operator.value.token !== "";

export const lock = () => operator.update({ token: "" });

/**
 * Calls a route under /admin.
 * @param {string} method
 * @param {string} path
 * @param {import("../../shared/net/api.js").RequestOptions} [options]
 */
export async function requestAsOperator(method, path, options) {
  try {
    return await request(method, `/admin${path}`, { token: operator.value.token, ...options });
  } catch (error) {
    if (faultOf(error).code !== "bad-token") throw error;
    lock();
    throw new Problem({ code: "not-operator" });
  }
}

/** @param {() => void} onUnlock */
export const tokenForm = (onUnlock) =>
  form({
    id: "token-form",
    // The pattern is what a header can carry.
    fields: html`<input hidden autocomplete="username" value="operator" />
      <label class="field"><span>${t("admin.token")}</span>
        <input name="token" type="password" required pattern="[ -~]+" autocomplete="current-password" />
      </label>
      <p class="hint">${t("admin.token.about")}</p>`,
    label: t("admin.unlock"),
    fieldOfCode: { "not-operator": "token" },
    send: async ({ token }) => {
      await requestAsOperator("GET", "/log", { token: token.trim() });
      operator.update({ token: token.trim() });
      onUnlock();
    },
  });
