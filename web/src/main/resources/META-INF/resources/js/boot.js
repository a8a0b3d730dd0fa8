// A classic script, so that it runs before the first paint: the page never flashes the wrong theme.
// It keeps to the syntax of 2015, because it must run in the browsers that it turns away.
{
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;

  const languages = Object.keys(JSON.parse(root.dataset.languages || "{}"));

  /** @param {{theme?: string, language?: string}} chosen */
  const apply = ({ theme = "system", language = "" }) => {
    const dark = theme === "system" ? systemIsDark.matches : theme === "dark";
    const spoken = [language, ...navigator.languages].map((tag) => String(tag).split("-")[0]);
    root.dataset.theme = dark ? "dark" : "light";
    root.lang = spoken.find((tag) => languages.indexOf(tag) >= 0) || languages[0];
    const bar = document.querySelector("meta[name=theme-color]");
    if (bar) bar.setAttribute("content", dark ? "#1a1816" : "#f5efe4");
  };

  let chosen = {};
  try {
    chosen = JSON.parse(localStorage.getItem("omok.preferences") || "{}") || {};
  } catch (_) {
    // Storage is blocked or spoilt: the browser's own theme and language will do.
  }
  apply(chosen);

  // The newest things that the site relies on.
  const recentEnough =
    "AbortSignal" in window &&
    "timeout" in AbortSignal &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height", "1dvh") &&
    matchMedia("(width >= 0px)").matches;

  if (recentEnough) {
    // The texts load beside the page's modules, not a round trip after them. texts.js takes them.
    const sets = ["", ...(root.dataset.texts || "").split(" ").filter(Boolean)];
    const files = sets.map((set) => (set ? `${set}.${root.lang}` : root.lang));
    const early = files.map((file) => [file, fetch(`/texts/${file}.json`).catch(() => null)]);
    Object.assign(window, { earlyTexts: Object.fromEntries(early) });
    systemIsDark.addEventListener("change", () => apply(chosen));
    addEventListener("preferences", (event) => {
      chosen = /** @type {CustomEvent} */ (event).detail;
      apply(chosen);
    });
  } else {
    root.className = "outdated";
    const oldest = "Safari 16.4, Chrome 108, Firefox 121";
    addEventListener("DOMContentLoaded", () => {
      const notice = document.querySelector(".booting");
      if (!notice) return;
      notice.textContent = String(notice.getAttribute("data-outdated")).replace("{oldest}", oldest);
    });
  }
}
