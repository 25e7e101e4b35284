// What a program must do in every browser. `page` is one of engines.mjs.
import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { assertNear, near, Pixels } from "./pixels.mjs";
import { helpers, orange, sceneTag, triangle } from "./programs.mjs";
import { until } from "./until.mjs";

export function checkPrograms(t, page, server) {
  // WebKit's driver forgets a promise that it is waiting for when a frame loads.
  async function outcomeOf(promise) {
    await page.evaluate(
      `void (window.settled = null, outcome(${promise}).then((how) => { settled = how; }))`,
    );
    return until(() => page.evaluate("settled"), promise);
  }
  return t.test(
    "a program draws, is stopped and is kept in, under a policy with a nonce",
    async () => {
      const html = `<!doctype html><script nonce="abc" src="glassbox.js"></script>
      <script nonce="abc">${helpers}</script><style nonce="abc">body { margin: 0 } #view { width: 200px; height: 200px }</style>
      <glassbox-view id="view" panels="">${sceneTag(triangle)}</glassbox-view>`;
      const policy =
        "default-src 'none'; script-src 'nonce-abc' 'wasm-unsafe-eval'; style-src 'nonce-abc'";
      await page.goto(
        server.add("/program.html", html, { headers: { "content-security-policy": policy } }),
      );
      assert.equal(await outcomeOf("view.ready"), "resolved");
      assertNear(await page.evaluate("colorOf(view)"), orange);
      assert.equal((await page.evaluate("view.probe(100, 100)")).object, "Draw 1");
      await until(async () =>
        near(new Pixels(PNG.sync.read(await page.screenshot())).at(100, 100), orange),
      );

      const faultOf = async (text) => {
        const [{ line, message }] = await outcomeOf(`view.setProgram(${JSON.stringify(text)})`);
        return `${line}: ${message}`;
      };
      assert.match(await faultOf("\n\nmissing;"), /^3: ReferenceError.*missing/);
      assert.match(await faultOf("requestAnimationFrame(() => {\n  null.x;\n});"), /^2: TypeError/);
      assert.match(await faultOf("\ngl.bindBuffer(gl.ARRAY_BUFFER, 5);"), /^2: TypeError/);
      assert.match(await faultOf("\nconst x = null.x;"), /^2: TypeError/);
      assert.match(await faultOf("onload = () => {\n  null.x;\n};"), /^2: TypeError/);
      assert.match(await faultOf("\n\nawait 0, null.x;"), /^3: TypeError/);
      assert.match(await faultOf("\nfor (;;) {}"), /^2: This loop/);
      assert.match(await faultOf("localStorage.length;"), /^1: A program here has no storage/);

      // With no policy of the page's own, only the sandbox keeps it in.
      await page.goto(server.add("/open-program.html", html));
      const leak = `${server.origin}/leak`;
      await outcomeOf(
        `view.setProgram('new Image().src = "${leak}"; fetch("${leak}").catch(() => { location = "${leak}"; });')`,
      );
      await until(() => page.evaluate("/another page/.test(view.diagnostics[0]?.message)"));
      assert.ok(!server.requests.includes("/leak"));
    },
  );
}
