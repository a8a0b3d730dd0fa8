// A classic script, so that it runs before the first paint: the page never flashes the wrong theme.
{
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  /** @param {{theme?: string, language?: string}} chosen */
  const apply = ({ theme = "system", language }) => {
    const dark = theme === "system" ? systemIsDark.matches : theme === "dark";
    const spoken = [language, ...navigator.languages].map((tag) => tag?.split("-")[0]);
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    document.documentElement.lang = spoken.find((tag) => tag === "en" || tag === "ko") ?? "en";
    const bar = document.querySelector("meta[name=theme-color]");
    bar?.setAttribute("content", dark ? "#1a1816" : "#f5efe4");
  };

  let chosen = {};
  try {
    chosen = JSON.parse(localStorage.getItem("omok.preferences") ?? "{}") ?? {};
  } catch {
    // Storage is blocked or spoilt: the browser's own theme and language will do.
  }
  apply(chosen);
  systemIsDark.addEventListener("change", () => apply(chosen));
  addEventListener("preferences", (event) => {
    chosen = /** @type {CustomEvent} */ (event).detail;
    apply(chosen);
  });
}
