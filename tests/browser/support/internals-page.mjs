// What internals.mjs puts in its page, as `internals`.
import createJudge from "#judge";
import judgeWasm from "#judge-wasm";
import { followingOf, watchContexts } from "../../../web/capture/contexts.ts";
import { PageFrames } from "../../../web/debug/page-frames.ts";
import { toInspector } from "../../../web/debug/to-inspector.ts";
import { Bridge } from "../../../web/engine/bridge.ts";
import { runCommand } from "../../../web/engine/commands.ts";
import { instantiate } from "../../../web/engine/instantiate.ts";
import { captureFrame } from "../../../web/inspector/capture.ts";
import { Frame, startInspector } from "../../../web/inspector/frame.ts";
import { recordCalls } from "../../../web/inspector/record-calls.ts";
import { drawWithWebGl } from "./webgl-draws.mjs";

export { Bridge, Frame, recordCalls, runCommand, startInspector };

export const startJudge = () => instantiate(createJudge, judgeWasm);

/** One square view. */
export async function startEngine(side) {
  const [bridge, inspector] = await Promise.all([Bridge.start(), startInspector()]);
  const canvas = new OffscreenCanvas(side, side);
  const shown = Object.assign(document.createElement("canvas"), { width: side, height: side });
  // The software pipeline takes one sample in each pixel.
  const getContext = shown.getContext.bind(shown);
  shown.getContext = (kind, options) => getContext(kind, { ...options, antialias: false });
  bridge.startRendering(shown);
  const send = bridge.sender(1);
  send("resize", { width: side, height: side, pixelWidth: side, pixelHeight: side });
  return {
    send,
    seek: (seconds) => bridge.seek(1, seconds),
    capture: () => captureFrame(inspector, { send, engine: { bridge } }),
    draw() {
      bridge.draw(1);
      const context = canvas.getContext("2d");
      context.drawImage(shown, 0, 0);
      return context.getImageData(0, 0, side, side).data;
    },
  };
}

/**
 * Counts the pixels that either has drawn on, and those of them where the software pipeline is more
 * than 3 in 255 from the GPU. An edge is where a picture jumps, rather than shades evenly.
 */
export async function compareWithFrame(onGpu, side, frame) {
  const ours = new Uint8Array(frame.bytes(await frame.answer("picture", {})));
  frame.close();
  const apart = (a, i, b, j) =>
    Math.max(...[0, 1, 2].map((c) => Math.abs(a[4 * i + c] - b[4 * j + c])));
  const bends = (picture, i) =>
    [1, side - 1, side, side + 1].some((step) =>
      [0, 1, 2].some((c) => {
        const [before, here, after] = [i - step, i, i + step].map((at) => picture[4 * at + c]);
        return Math.abs(before - 2 * here + after) > 12;
      }),
    );
  const counts = { drawn: 0, wrong: 0, smooth: 0, smoothWrong: 0 };
  for (let y = 1; y < side - 1; y++) {
    for (let i = y * side + 1; i < (y + 1) * side - 1; i++) {
      if (apart(onGpu, i, onGpu, 0) === 0 && apart(ours, i, onGpu, 0) === 0) continue;
      const isWrong = apart(ours, i, onGpu, i) > 3;
      const isEdge = bends(onGpu, i) || bends(ours, i);
      counts.drawn++;
      counts.wrong += isWrong;
      counts.smooth += !isEdge;
      counts.smoothWrong += isWrong && !isEdge;
    }
  }
  return counts;
}

/** A context that is recorded, as glassbox-debug.js has it. */
export function recordedContext(side, options) {
  if (!isWatching) watchContexts(toInspector, () => {});
  isWatching = true;
  const canvas = new OffscreenCanvas(side, side);
  const gl = canvas.getContext("webgl2", { antialias: false, ...options });
  return { gl, frames: new PageFrames(canvas, followingOf(canvas)) };
}

let isWatching = false;
let recorded;

/** `list` is from random-draws.mjs. The software pipeline gets it by way of the recorder. */
export async function compareList(list) {
  recorded ??= recordedContext(list.side, { alpha: true, stencil: true });
  const pixels = drawWithWebGl(recorded.gl, list);
  return compareWithFrame(pixels, list.side, (await recorded.frames.captureWhole()).frame);
}
