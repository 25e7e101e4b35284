// glassbox-debug.js changes nothing that a page can see of WebGL, and keeps nothing for ever.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";
import {
  bytesAt,
  explain,
  homework,
  openBroken,
  replacing,
  serveHomework,
  without,
} from "./support/homework.mjs";

const browser = useBrowser();
const drawnOnce = without("next")(homework).replace(/requestAnimationFrame\(draw\);\n$/, "");

/** Runs in the page. Makes odd calls in watched frames and in plain ones, and notes all that comes back. */
async function misuse() {
  const seen = [];
  const attempt = (call) => {
    try {
      seen.push(String(call()));
    } catch (error) {
      seen.push(`${error.name}: ${error.message}`);
    }
    // GL may give two errors that wait at once in either order.
    seen.push(...[gl.getError(), gl.getError()].sort());
  };
  // A game's own class, which hides the browser's.
  const { Map: original } = globalThis;
  globalThis.Map = class {};
  await image.decode();
  for (let frame = 0; frame < 6; frame++) {
    await new Promise(requestAnimationFrame);
    draw();
    const pixels = new Uint8Array(4 * 100 * 100);
    gl.readPixels(0, 0, 100, 100, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    seen.push(pixels.reduce((hash, byte) => (31 * hash + byte) % 1_000_003));
    const detached = new Float32Array(4);
    structuredClone(detached, { transfer: [detached.buffer] });
    attempt(() => gl.enable(12345));
    attempt(() => gl.drawArrays(gl.TRIANGLES, 0));
    attempt(() => gl.drawElements(gl.TRIANGLES, 600, gl.UNSIGNED_SHORT, 0));
    attempt(() => gl.uniformMatrix4fv(matrix, false));
    attempt(() => gl.uniformMatrix4fv(matrix, false, new Set([1])));
    attempt(() => gl.uniform4fv(7, [1, 2, 3, 4]));
    attempt(() => gl.attachShader(program, null));
    attempt(() => gl.bufferSubData(gl.ARRAY_BUFFER, 0, detached));
    attempt(() => gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, "wall.png"));
    attempt(() => gl.clear.call({}, 0));
    attempt(() => gl.createTexture());
    attempt(() => [gl.lineWidth(-1), gl.cullFace(0), gl.cullFace(0)]);
    attempt(() =>
      ["FRAMEBUFFER_BINDING", "PACK_ALIGNMENT", "ACTIVE_TEXTURE"].map((name) =>
        gl.getParameter(gl[name]),
      ),
    );
    gl.pixelStorei(gl.PACK_ALIGNMENT, 1);
    // It waits across the end of the frame, and whatever the debugger does then.
    gl.depthFunc(0);
    await globalThis.glassboxDebug?.().explain();
    seen.push(gl.getError());
  }
  globalThis.Map = original;
  seen.push(gl.drawArrays.name, gl.drawArrays.length, Object.keys(gl), Reflect.ownKeys(program));
  return [
    ...seen,
    document.body.innerHTML,
    getComputedStyle(canvas).cssText,
    document.documentElement.scrollHeight,
  ];
}

test("pixels, return values, errors and exceptions are the same with it and without", async (t) => {
  const page = await openBroken(browser, t);
  for (const kind of ["webgl", "webgl2"]) {
    const results = [];
    for (const debug of ["", "/glassbox-debug.js"]) {
      await page.goto(
        serveHomework(browser.server, drawnOnce.replace('"webgl"', `"${kind}"`), { debug }),
      );
      results.push(await page.evaluate(misuse));
    }
    assert.deepEqual(results[1], results[0]);
    assert.ok(results[0].includes(0x500) && results[0].some((each) => /^TypeError/.test(each)));
    assert.deepEqual(await bytesAt(page, 35, 35), [204, 0, 0, 255]);
  }
});

test("memory is flat over 10,000 frames, of a steady page and of one that makes things", async (t) => {
  const beforeLoad = () => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      globalThis.memory = Object.values(instance.exports).find(
        (each) => each instanceof WebAssembly.Memory,
      );
      return instance;
    };
  };
  const page = await openBroken(browser, t, serveHomework(browser.server, drawnOnce), {
    beforeLoad,
  });
  const session = await page.context().newCDPSession(page);
  const sizeAfter = async (count) => {
    await page.evaluate(async (count) => {
      // A small scissor box keeps software GL from being what this test waits for.
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(34, 64, 2, 2);
      const large = new Float32Array(5000);
      for (let frame = 0; frame < count; frame++) {
        gl.disable(gl.SCISSOR_TEST);
        gl.clear(gl.COLOR_BUFFER_BIT);
        gl.enable(gl.SCISSOR_TEST);
        draw();
        if (frame % 100 < 50) {
          const buffer = gl.createBuffer();
          gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
          gl.bufferData(gl.ARRAY_BUFFER, large, gl.STREAM_DRAW);
          gl.deleteBuffer(buffer);
          gl.getUniformLocation(program, "u_tint");
        }
        await (frame % 100 === 0 ? new Promise(requestAnimationFrame) : null);
      }
    }, count);
    for (let round = 0; round < 2; round++) await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    return usedSize + (await page.evaluate(() => memory.buffer.byteLength));
  };
  await explain(page);
  const [early, late] = [await sizeAfter(1000), await sizeAfter(10_000)];
  // The buffers alone come to 100 MB.
  assert.ok(late - early < 2_000_000, `${early} grew to ${late}`);
  assert.deepEqual(await bytesAt(page, 35, 35), [204, 0, 0, 255]);
});

test("several canvases are kept apart, and a buffer is followed through its refills", async (t) => {
  const second = replacing(
    "let frames",
    `const refill = (x) => gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(corners.map((each, i) => (i % 5 ? each : each / 2 + x))), gl.DYNAMIC_DRAW); let frames`,
  )(drawnOnce)
    .replace(
      'document.querySelector("canvas")',
      'document.body.appendChild(document.querySelector("canvas").cloneNode())',
    )
    .replace(
      "// @mipmaps",
      "refill(-1); draw(); refill(1); gl.drawElements(gl.TRIANGLES, 6, gl.UNSIGNED_SHORT, 0); globalThis.second = canvas;",
    );
  const page = await openBroken(
    browser,
    t,
    serveHomework(browser.server, `{${without("enable")(homework)}} {${second}}`),
  );
  await page.waitForFunction("globalThis.second");
  assert.equal((await explain(page))[0].cause, "attribute-disabled");
  const found = await page.evaluate(async () => {
    const { explain, probe } = glassboxDebug(second);
    return [
      await explain(),
      ...(await Promise.all([25, 50, 75].map((x) => probe(x, 40)))).map((each) => each?.object),
    ];
  });
  assert.deepEqual(found, [[], "Draw 1", undefined, "Draw 2"]);
  await page.locator(".badge").nth(1).waitFor();
});
