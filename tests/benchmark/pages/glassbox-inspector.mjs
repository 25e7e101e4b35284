// Times the inspector against one whole frame of the same scene.
import { measureFrames, median } from "./measure.mjs";
import { addView, megabytesOf } from "./view.mjs";
import { side } from "./workload.mjs";

const look = { texture: "glassbox:bricks.png", rotation: [20, 30, 0] };

/** A square of lit, textured cubes, with one in the middle. */
function cubes(count) {
  const across = Math.sqrt(count);
  return Array.from({ length: count }, (_, i) => ({
    name: `Cube ${i}`,
    mesh: "cube",
    position: [i % across, Math.floor(i / across), across / 2].map(
      (cell) => (4 * cell) / across - 2,
    ),
    scale: 2.8 / across,
    ...look,
  }));
}

function sphere(triangles) {
  const segments = Math.round(Math.sqrt(triangles));
  return [{ name: "Sphere", mesh: { type: "sphere", radius: 1.9, segments }, ...look }];
}

const pause = () => new Promise((done) => setTimeout(done, 150));

/** `prepare` is not timed. */
async function timed(act, prepare) {
  const times = [];
  for (let i = -1; i < 5; i++) {
    await prepare(i);
    await pause();
    const start = performance.now();
    await act(i);
    if (i >= 0) times.push(performance.now() - start);
  }
  return median(times);
}

globalThis.measure = async ({ objects, triangles, ...plan }) => {
  const view = await addView();
  const camera = { eye: [0, 0, 5], target: [0, 0, 0], fov: 50 };
  await view.load({ version: 1, camera, objects: objects ? cubes(objects) : sphere(triangles) });
  const draw = (seconds) => view.seek(seconds);
  const { whole } = await measureFrames({ draw, read: () => view.snapshot().data }, plan);
  const anotherFrame = (i) => {
    draw(i + 2);
    view.snapshot();
  };

  const middle = [side / 2, side / 2];
  const probe = await timed(async () => {
    if (!(await view.probe(...middle)) || !(await view.trace(...middle))) throw new Error("A miss");
  }, anotherFrame);
  const explain = await timed(() => view.explain(), anotherFrame);

  view.setAttribute("panels", "inspector");
  const all = (selector) => [...view.shadowRoot.querySelectorAll(selector)];
  const settled = async () => {
    while (all('.inspector[aria-busy="false"] .findings').length === 0)
      await new Promise((done) => setTimeout(done));
  };
  const press = (selector, text) => {
    all(selector)
      .find((each) => each.textContent.trim().startsWith(text))
      .click();
    return settled();
  };
  await settled();
  // The unasked search for lost objects is not to be timed with the rest.
  await new Promise((done) => setTimeout(done, 2000 + 10 * explain));
  const frameTab = await timed(
    () => press("[role=tab]", "Frame"),
    () => press("[role=tab]", "Tree"),
  );
  await press("[role=tab]", "Step");
  all(".stepped")[0].dispatchEvent(new KeyboardEvent("keydown", { key: "End", bubbles: true }));
  const paint = await timed((i) => press(".variable", i % 2 ? "gl_FragColor" : "vNormal"), settled);

  const { width } = view.snapshot();
  if (width !== side) throw new Error(`The picture is ${width} wide.`);
  return {
    whole,
    probe,
    explain,
    paint,
    frameTab,
    triangles: view.stats.triangles,
    megabytes: megabytesOf(-1),
  };
};
