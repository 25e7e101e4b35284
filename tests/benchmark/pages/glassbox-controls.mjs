// What a move of a control costs the main thread, before the frame that shows it.
import { measureFrames, timed } from "./measure.mjs";
import { sceneOf } from "./solids.mjs";
import { addView, framesOf } from "./view.mjs";
import { side } from "./workload.mjs";

globalThis.measure = async ({ count, ...plan }) => {
  const view = await addView({ panels: "controls" });
  const middle = `Cube ${count / 2}`;
  const slider = (name, sets) => ({ name, type: "slider", sets, range: [0, 1] });
  await view.load({
    ...sceneOf(count),
    uniforms: { shininess: 0.5 },
    controls: [
      slider("object", `${middle}.position.x`),
      slider("light", "Sun.direction.x"),
      slider("uniform", "uniforms.shininess"),
      { name: "Place", type: "point", sets: "Cube 1.position" },
    ],
  });
  const result = await measureFrames(framesOf(view), plan);
  // The last move's frame must not be under way while the next is timed.
  const time = (act) => timed(plan.frames, act, () => view.snapshot());
  for (const [i, name] of ["object", "light", "uniform"].entries()) {
    const input = view.shadowRoot.querySelectorAll("[type=range]")[i];
    result[name] = await time((move) => {
      input.value = input.max * (0.5 + move / 100);
      input.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }

  const surface = view.shadowRoot.querySelector(".canvases");
  const point = (type, [clientX, clientY]) =>
    surface.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerId: 1 }));
  const drag = async ([x, y]) => {
    point("pointerdown", [x, y]);
    const taken = await time((move) => point("pointermove", [x + 20 + 3 * move, y]));
    point("pointerup", [x, y]);
    return taken;
  };
  const pixels = Array.from({ length: 40 * 40 }, (_, i) => [i % 40, Math.floor(i / 40)]);
  const handle = pixels
    .map((cell) => cell.map((each) => (each * side) / 40))
    .find((pixel) => point("pointermove", pixel) && surface.style.cursor === "move");
  return { ...result, handle: await drag(handle), camera: await drag([5, 5]) };
};
