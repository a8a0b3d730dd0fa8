import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { request } from "#js/shared/net/api.js";
import { explain, loadTexts, t } from "#js/shared/texts/texts.js";

async function speak(tag) {
  document.documentElement.lang = tag;
  globalThis.fetch = async (path) =>
    new Response(
      await readFile(new URL(`../../main/resources/META-INF/resources${path}`, import.meta.url)),
    );
  await loadTexts();
}

test("a count takes the form that its language gives it", async () => {
  await speak("ru");
  assert.deepEqual(
    [1, 3, 11, 21, 1000].map((watchers) => t("watchers", { watchers })),
    ["1 зритель", "3 зрителя", "11 зрителей", "21 зритель", "1\u00a0000 зрителей"],
  );
});

test("a refusal tells the wait and the limit that the server knows", async () => {
  await speak("ru");
  globalThis.fetch = async () =>
    Response.json({ code: "rate-limited" }, { status: 429, headers: { "Retry-After": "170" } });
  const { fault } = await request("GET", "/games").catch((problem) => problem);

  assert.match(explain(fault), /Повторить можно через 3 минуты\.$/);
  assert.match(explain({ code: "too-many-games", limit: 20 }), /Предел: 20\.$/);
});
