// Drives the inspector's panel, and waits for it after each action.
import assert from "node:assert/strict";
import { assertAccessible } from "./axe.mjs";

/** As wide as a phone: the picture is 358 pixels square, with the panel under it. */
export async function openPanel({ openHtml }, t, attributes, options) {
  const page = await openHtml(t, `<glassbox-view id="view" paused ${attributes}></glassbox-view>`, {
    viewport: { width: 390, height: 1400 },
    ...options,
  });
  await page.evaluate(() => {
    view.style.setProperty("--glassbox-aspect-ratio", "1");
    return view.ready;
  });
  const settled = () => page.locator('.inspector[aria-busy="false"]').waitFor();
  const then =
    (act) =>
    async (...args) => {
      await act(...args);
      await settled();
    };
  return {
    page,
    settled,
    async accessible(tab) {
      await assertAccessible(page, tab);
      const fits = await page
        .locator(".inspector")
        .evaluate((panel) => panel.scrollWidth <= panel.clientWidth);
      assert.ok(fits, `${tab} is too wide`);
    },
    load: then((loaded) => page.evaluate((each) => view.load(each), loaded)),
    open: then((name) => page.getByRole("tab", { name, exact: true }).click()),
    press: then((name) => page.getByRole("button", { name }).click()),
    click: then((x, y) => page.locator(".picture").click({ position: { x, y } })),
    text: async (selector = ".findings") =>
      (await page.locator(selector).innerText()).replace(/\s+/g, " "),
  };
}
