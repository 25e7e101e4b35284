import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { fromDisk } from "./support/browser.mjs";
import { engines } from "./support/engines.mjs";
import { lessons } from "./support/figures.mjs";
import { homework, lineOf, serveHomework, without } from "./support/homework.mjs";
import { checkPictures } from "./support/pictures.mjs";
import { near, Pixels } from "./support/pixels.mjs";
import { checkPrograms } from "./support/program-checks.mjs";
import { startServer } from "./support/server.mjs";
import { checkTyping, typingPage } from "./support/typing.mjs";
import { until } from "./support/until.mjs";

const side = 200;
const files = {
  "/watch.js": `const errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
    const views = document.getElementsByTagName("glassbox-view");
    const part = (i, selector) => views[i].shadowRoot.querySelector(selector);`,
  "/row.css": `body { display: flex; margin: 0 } glassbox-view { width: ${side}px; height: ${side}px }`,
  "/row.html": `<!doctype html><link rel="stylesheet" href="row.css">
    <script src="watch.js"></script><script src="glassbox.js"></script>
    ${lessons.map((id) => `<glassbox-view lesson="${id}" panels="" paused seed="1"></glassbox-view>`).join("")}`,
  "/sideways.html": `<!doctype html><script>onmessage = ({ data }) => { if (data.height) window.asked = data; }</script><body style="margin: 0">${["index.html#triangle/matrices", "embed.html?lesson=triangle&step=matrices"].map((src) => `<iframe width="844" height="390" frameborder="0" src="${src}"></iframe>`).join("")}`,
  "/one.html": `<!doctype html><script src="glassbox.js"></script><glassbox-view id="view" panels="" style="width: 64px; height: 64px"></glassbox-view>`,
  "/typing.html": typingPage,
  "/frame.html": `<!doctype html><script>addEventListener("message", ({ data }) => { if (data.height) window.asked = data; })</script>
    <iframe sandbox="allow-scripts" width="400" frameborder="0" style="position: absolute; inset: 0"
      src="embed.html?lesson=triangle&panels="></iframe>`,
};
const strict = {
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};

/** Runs in the page. Some points where a view shows an object, with their colours. */
function landmarks(view) {
  const { width, height, data } = view.snapshot();
  const marked = [];
  for (let y = 0; y < height - 40; y += 2) {
    for (let x = 0; x < width; x += 2) {
      const start = 4 * (y * width + x);
      const color = [...data.slice(start, start + 3)];
      if (color.some((value, i) => Math.abs(value - data[i]) > 60)) marked.push({ x, y, color });
    }
  }
  const stride = Math.ceil(marked.length / 40);
  return marked.filter(
    ({ x, y }, i) => i % stride === 0 && view.pick(x, y) && view.pick(x + 1, y + 1),
  );
}

for (const [name, start] of Object.entries(engines)) {
  test(name, async (t) => {
    const server = await startServer();
    t.after(() => server.close());
    for (const [path, body] of Object.entries(files)) {
      server.add(path, body, { headers: path === "/row.html" ? strict : {} });
    }
    const page = await start(t);
    const seen = async () => new Pixels(PNG.sync.read(await page.screenshot()));
    const label = (i) => page.evaluate(`part(${i}, "[part=label]").textContent`);

    /** Waits until the screen shows what the view says it has drawn. Lettering covers a little. */
    async function appears(i, left) {
      const marks = await page.evaluate(`(${landmarks})(views[${i}])`);
      assert.ok(marks.length > 8, `${lessons[i]} has ${marks.length} landmarks`);
      await until(async () => {
        const screen = await seen();
        return (
          marks.filter(({ x, y, color }) => near(screen.at(left + x, y), color)).length >
          0.7 * marks.length
        );
      }, `${lessons[i]} to appear`);
      return marks;
    }

    try {
      await page.goto(`${server.origin}/row.html`);
      await page.evaluate("Promise.all([...views].map((view) => view.ready))");

      for (const [i, id] of lessons.entries()) {
        await t.test(`${id} draws, and answers a click and a key`, async () => {
          const marks = await appears(i, i * side);
          const mark = marks[marks.length >> 1];
          await page.click(i * side + mark.x, mark.y);
          await until(async () => (await label(i)) !== "");
          await page.evaluate(
            `views[${i}].addEventListener("pick", () => { window.keyed = ${i}; })`,
          );
          await page.press("n");
          await until(() => page.evaluate(`window.keyed === ${i}`));
        });
      }

      await t.test("a lone view plays, and comes back from a lost context", async () => {
        await page.evaluate(
          "[...views].forEach((view, i) => { view.hidden = i !== 2; view.play(); })",
        );
        await until(() =>
          page.evaluate('views[2].time > 0 && !!part(2, "canvas").getContext("webgl2")'),
        );
        await page.evaluate(`(async () => {
          views[2].seek(1);
          const canvas = part(2, "canvas");
          const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
          canvas.addEventListener("webglcontextlost", () => setTimeout(() => loser.restoreContext()));
          loser.loseContext();
          await new Promise((done) => canvas.addEventListener("webglcontextrestored", done));
        })()`);
        await appears(2, 0);
      });

      await t.test(
        "panels fit a fixed height, and follow the page from light to dark",
        async () => {
          const bottom = await page.evaluate(`(() => {
          views[2].setAttribute("panels", "controls");
          views[2].style.cssText = "width: 700px; height: 500px";
          return part(2, ".figure").lastElementChild.getBoundingClientRect().bottom;
        })()`);
          assert.equal(Math.round(bottom), 500);
          for (const [scheme, tint] of [
            ["light", [245, 245, 245]],
            ["dark", [29, 32, 38]],
          ]) {
            const y = await page.evaluate(`(document.body.style.colorScheme = "${scheme}",
            part(2, "[part=controls]").getBoundingClientRect().top + 4)`);
            await until(async () => near((await seen()).at(350, y), tint), `a ${scheme} panel`);
          }
          assert.deepEqual(await page.evaluate("errors"), []);
        },
      );

      await t.test("embed.html draws in a sandboxed frame, and asks for its height", async () => {
        await page.goto(`${server.origin}/frame.html`);
        assert.deepEqual(await until(() => page.evaluate("window.asked")), {
          subject: "lti.frameResize",
          height: 300,
        });
        await until(async () => {
          const screen = await seen();
          return near(screen.at(200, 68), [255, 255, 255]) && near(screen.at(100, 68), [0, 0, 0]);
        }, "the triangle");
      });

      await t.test("in a short, wide window the controls are beside the picture", async () => {
        await page.goto(`${server.origin}/sideways.html`);
        for (const frame of [0, 1]) {
          const box = (selector) =>
            page.evaluate(`frames[${frame}].document.querySelector("glassbox-view")
              ?.shadowRoot?.querySelector("${selector}")?.getBoundingClientRect().toJSON()`);
          const controls = await until(() => box(".controls"));
          const picture = await box(".picture");
          assert.ok(picture.height > 320 && picture.bottom <= 390, JSON.stringify(picture));
          assert.ok(controls.left >= picture.right - 0.5 && controls.bottom <= 390);
        }
        // The frame still asks for room to put them underneath.
        assert.ok((await until(() => page.evaluate("window.asked"))).height > 700);
      });

      await t.test("texels keep their colours, and drawings need no size", async () => {
        await page.goto(`${server.origin}/one.html`);
        await checkPictures(server, page.evaluate);
      });

      await t.test("a probe has all 32 bits of a GLSL ES 1.00 shader's numbers", async () => {
        const scene = readFileSync(new URL("fixtures/shaders/highp100.json", import.meta.url));
        await page.goto(`${server.origin}/row.html`);
        const { q } = await page.evaluate(`views[0].load(${scene})
          .then(() => views[0].probe(100, 100)).then((found) => found.varyings)`);
        for (const [i, exact] of [1000.123, 70000, 0.123456].entries())
          assert.ok(Math.abs(q[i] / exact - 1) < 1e-6, `${q[i]} is not ${exact}`);
      });

      await t.test("the inspector traces, explains, steps and paints", async () => {
        const shaders = {
          vertex: "attribute vec3 position; void main() { gl_Position = vec4(position * 2.0, 1); }",
          fragment:
            "void main() {\n float x = gl_FragCoord.x - 150.0;\n gl_FragColor = vec4(x / 100.0, 1, 0, 1);\n}",
        };
        const objects = [
          { name: "It", mesh: "square", shaders },
          { name: "Lost", mesh: "cube", position: [0, 0, 99] },
        ];
        await page.evaluate(`views[0].load(${JSON.stringify({ objects })})`);
        const { steps } = await page.evaluate("views[0].trace(175, 100)");
        assert.deepEqual(steps[0], { line: 2, writes: { x: [25.5] } });
        const [{ object, cause }] = await page.evaluate("views[0].explain()");
        assert.deepEqual([object, cause], ["Lost", "behind-camera"]);

        await page.evaluate(`(views[0].style.cssText = "flex: none; width: 1000px; height: 680px",
          views[0].setAttribute("panels", "inspector"))`);
        const click = async (selector) => {
          const { x, y } = await until(() =>
            page.evaluate(
              `part(0, '.inspector[aria-busy="false"] ${selector}')?.getBoundingClientRect().toJSON()`,
            ),
          );
          await page.click(Math.round(x + 12), Math.round(y + 12));
        };
        await click("[role=tab]:nth-child(3)");
        await click("[data-variable]");
        await until(() =>
          page.evaluate('/shows x at line 2.*−149/s.test(part(0, ".legend")?.textContent)'),
        );
        // The low end of the scale.
        await until(
          async () => (await seen()).count((color) => near(color, [38, 20, 92])) > 200,
          "the painting",
        );
        await click(".step-buttons :nth-child(3)");
        await until(() => page.evaluate('part(0, ".whereabouts").textContent.includes("line 3")'));
        assert.deepEqual(await page.evaluate("errors"), []);
      });

      await t.test(
        "the debugger names a slip's line, and follows a pixel, under a strict policy",
        async () => {
          await page.goto(serveHomework(server, without("enable")(homework), { headers: strict }));
          const [found] = await until(async () => {
            const all = await page.evaluate("glassboxDebug().explain()");
            return all[0]?.line > 0 && all;
          });
          assert.deepEqual(
            [found.cause, found.file, found.line],
            ["attribute-disabled", "main.js", lineOf("draw")],
          );
          await until(() =>
            page.evaluate(
              'document.querySelector("glassbox-debug")?.shadowRoot.querySelector(".says") !== null',
            ),
          );

          await page.goto(serveHomework(server, homework));
          await until(
            async () => (await page.evaluate("glassboxDebug().probe(35, 35)"))?.color[0] > 0.79,
          );
          assert.deepEqual(await page.evaluate("glassboxDebug().explain()"), []);
        },
      );

      await checkPrograms(t, page, server);

      await checkTyping(t, page, `${server.origin}/typing.html`);

      await t.test("the site opens from disk", async () => {
        await page.goto(fromDisk("index.html#triangle/draw"));
        await until(() =>
          page.evaluate('document.querySelector("glassbox-view")?.stats.triangles === 1'),
        );
      });
    } finally {
      await page.close();
    }
  });
}
