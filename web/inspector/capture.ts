// Takes a view's draw list out of the engine, and hands it to the inspector.
import type { EngineView } from "../view/engine-view";
import { Frame, type InspectorModule, startInspector } from "./frame";
import { askScene, type Later } from "./scene";

export const contextLost =
  "The browser has reset its graphics, so the shaders cannot be read just now.";

/** Null while the GL context is lost. */
export function captureFrame(
  module: InspectorModule,
  engineView: EngineView,
  when: Later = {},
): Frame | null {
  const packed = askScene(engineView, "frame", when);
  if (!packed) return null;
  const { bridge } = engineView.engine;
  try {
    const table = new Float64Array(bridge.bytes(packed.buffers).slice().buffer);
    const buffers = Array.from({ length: table.length / 3 }, (_, i): [number, Uint8Array] => {
      const [id = 0, address = 0, size = 0] = table.subarray(3 * i, 3 * i + 3);
      return [id, bridge.bytes({ address, size })];
    });
    return Frame.unpack(module, { words: bridge.bytes(packed.words), buffers });
  } finally {
    askScene(engineView, "release", {});
  }
}

/** The module, once it has started and the view's picture is up to date. */
export async function readyFor(engineView: EngineView): Promise<InspectorModule> {
  const module = await startInspector();
  // Only drawing finds out how many pixels the browser gives the picture.
  engineView.drawIfStale();
  return module;
}

/** Captures the frame at once, and closes it when `read` has settled. */
export async function withFrame<Answer>(
  module: InspectorModule,
  engineView: EngineView,
  when: Later,
  read: (frame: Frame) => Promise<Answer>,
): Promise<Answer> {
  const frame = captureFrame(module, engineView, when);
  if (!frame) throw new Error(contextLost);
  try {
    return await read(frame);
  } finally {
    frame.close();
  }
}
