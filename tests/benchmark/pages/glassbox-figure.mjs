// Instances, drawn straight or through a pass; and the cost of moving a handle.
import { cubeGrid } from "./figure-workload.mjs";
import { measureFrames, median } from "./measure.mjs";
import { side } from "./workload.mjs";

function instancedScene(across, throughPass) {
  const { spacing, size, eye, fov, light } = cubeGrid(across);
  const instances = { grid: [across, across, across], spacing, scales: [size] };
  const cubes = { name: "Cubes", mesh: "cube", shading: "lambert", cull: "back", spin: [0, 20, 0] };
  const screen = { mesh: "square", shading: "unlit", scale: 2, texture: "pass:Inner" };
  return {
    background: "black",
    lights: [{ type: "directional", direction: light }],
    ...(throughPass
      ? {
          camera: { extent: 1 },
          passes: [{ name: "Inner", camera: { eye, fov }, objects: ["Cubes"] }],
          objects: [{ ...cubes, instances, visible: false }, screen],
        }
      : { camera: { eye, fov }, objects: [{ ...cubes, instances }] }),
  };
}

function draggedScene(count) {
  const cube = (_, i) => ({
    name: `Cube ${i}`,
    mesh: "cube",
    scale: 0.01,
    position: [i / count, 0.5, 0],
  });
  return {
    camera: { extent: 1 },
    objects: Array.from({ length: count }, cube),
    controls: [{ name: "Place", type: "point", sets: "Cube 0.position" }],
  };
}

/** An arrow key moves a handle by the same code as a pointer does. */
async function timeMoves(view, count) {
  const picture = view.shadowRoot.querySelector(".picture");
  const press = (key) =>
    picture.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  press("n");
  const times = [];
  for (let move = 0; move < count; move++) {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30)));
    const start = performance.now();
    const wasIgnored = press(move % 2 ? "ArrowLeft" : "ArrowRight");
    times.push(performance.now() - start);
    if (wasIgnored) throw new Error("The handle did not move.");
  }
  return median(times);
}

globalThis.measure = async ({ across, throughPass, objects, lesson, step, ...plan }) => {
  const view = document.createElement("glassbox-view");
  for (const [name, value] of Object.entries({ panels: "", lesson, step }))
    if (value !== undefined) view.setAttribute(name, value);
  view.style.cssText = `width: ${side}px; height: ${side}px`;
  document.body.append(view);
  await view.ready;
  if (!lesson)
    await view.load(across ? instancedScene(across, throughPass) : draggedScene(objects));
  const frames = await measureFrames(
    { draw: (seconds) => view.seek(seconds), read: () => view.snapshot().data },
    plan,
  );
  return across ? frames : { ...frames, move: await timeMoves(view, plan.frames) };
};
