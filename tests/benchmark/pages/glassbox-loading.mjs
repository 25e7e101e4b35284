// A scene file's text, from load() to its first picture.
import { timedOnce } from "./measure.mjs";
import { sceneOf } from "./solids.mjs";
import { addView, megabytesOf } from "./view.mjs";
import { makeScene } from "./workload.mjs";

function withSteps(scene, steps, list, name, key, values) {
  const options = Object.fromEntries(values.map((value, i) => [`Option ${i}`, value]));
  const change = (i) => ({ [list]: [{ name, [key]: values[i % values.length] }] });
  return {
    ...scene,
    controls: [{ name: "Menu", type: "choice", sets: `${name}.${key}`, options }],
    steps: Array.from({ length: steps }, (_, i) => ({ id: `step-${i}`, ...change(i) })),
  };
}

const texts = {
  objects: (count, steps) => {
    const meshes = ["cube", "sphere", "torus", "cone", "pyramid"];
    const scene = sceneOf(count);
    return JSON.stringify(
      steps ? withSteps(scene, steps, "objects", "Cube 7", "mesh", meshes) : scene,
    );
  },
  bodies: (count, steps) => {
    const scene = makeScene(count);
    const { name } = scene.bodies[0];
    return JSON.stringify(
      steps ? withSteps(scene, steps, "bodies", name, "rate", [1, 2, 3, 4, 5]) : scene,
    );
  },
  values: (count) => {
    const positions = "0,".repeat(9 * Math.floor(count / 9 - 2));
    return `{"objects": [{"mesh": {"positions": [${positions}]}}]}`;
  },
};

globalThis.measure = async ({ of, count, steps }) => {
  const view = await addView();
  const text = texts[of](count, steps);
  const loaded = await timedOnce(() => view.load(text));
  const drawn = await timedOnce(() => view.snapshot());
  return {
    ...loaded,
    drawn: drawn.time,
    fileMegabytes: text.length / 1e6,
    megabytes: megabytesOf(0),
  };
};
