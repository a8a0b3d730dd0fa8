import { deadEnd, startPage } from "./site/shell.js";
import { t } from "./site/texts.js";

startPage({
  title: () => t("missing.page"),
  main: () => deadEnd(t("missing.page"), t("missing.page.text")),
});
