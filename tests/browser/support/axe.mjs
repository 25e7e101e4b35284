import assert from "node:assert/strict";
import axe from "axe-core";

const wcag22AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Checks the page as it stands, in light and then in dark. */
export async function assertAccessible(page, what) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const faults = await page.evaluate(async (runOnly) => {
      const { violations } = await axe.run({
        runOnly,
        resultTypes: ["violations"],
        preload: false,
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
      );
    }, wcag22AA);
    assert.deepEqual(faults, [], `${what}, ${colorScheme}:\n${faults.join("\n")}`);
  }
}
