// "Why can't I see it?" advice.ts has the words.
import type { Cause, Explanation } from "../api";
import type { EngineView } from "../view/engine-view";
import { wordsForBody, wordsForLost, wordsForUnseen } from "./advice";
import { readyFor, withFrame } from "./capture";
import type { Finding, Findings } from "./findings";
import { withoutBackticks } from "./probe";
import type { InvisibleSearch, Lost, Unseen } from "./questions";
import { askScene, type Camera, type Later } from "./scene";

type ViewFindings = Findings<Cause>;

export function bodyFindings(
  engineView: EngineView,
  camera: Camera,
  when: Later = {},
): ViewFindings {
  const found = askScene(engineView, "invisibleBodies", when).map((body) => ({
    object: body.object,
    cause: body.cause,
    message: wordsForBody(body, camera),
  }));
  return { found, more: 0, unknown: 0 };
}

/** `camera` and `time` are those of the frame. An object that has since left the scene is dropped. */
export function inWords(
  engineView: EngineView,
  camera: Camera,
  time: number,
  found: (Lost | Unseen)[],
): Finding<Cause>[] {
  const objects = found.flatMap((each) =>
    "vertices" in each
      ? { name: each.object, camera: each.camera, instance: each.instance, vertices: each.vertices }
      : [],
  );
  const meshes = objects.length > 0 ? askScene(engineView, "objects", { objects, time }) : [];
  let next = 0;
  return found.flatMap((each): Finding<Cause> | [] => {
    const { object, cause } = each;
    if ("pixel" in each) return { object, cause, message: wordsForUnseen(each), pixel: each.pixel };
    const mesh = meshes[next++];
    const vertex = each.vertices[0]?.index ?? 0;
    const its =
      each.camera === camera.name
        ? camera
        : askScene(engineView, "camera", { camera: each.camera });
    return mesh
      ? { object, cause, message: wordsForLost(each, { mesh, camera: its }), vertex }
      : [];
  });
}

export async function findings(
  engineView: EngineView,
  { later, ...search }: InvisibleSearch & Later,
  signal?: AbortSignal,
): Promise<ViewFindings> {
  const module = await readyFor(engineView);
  signal?.throwIfAborted();
  const camera = askScene(engineView, "camera", {});
  if (camera.flat) return bodyFindings(engineView, camera, { later });
  const time = engineView.send("time") + (later ?? 0);
  const answer = await withFrame(module, engineView, { later }, (frame) =>
    frame.answer("invisible", search, signal),
  );
  return { ...answer, found: inWords(engineView, camera, time, answer.found) };
}

export async function explain(engineView: EngineView): Promise<Explanation[]> {
  const { found, unknown } = await findings(engineView, {});
  if (unknown > 0) throw new Error("A shader was stopped, as it may have a loop that never ends.");
  return found.map(({ object, cause, message }) => ({
    object,
    cause,
    message: cause === "hidden" ? message : withoutBackticks(message),
  }));
}
