import { side } from "./workload.mjs";

/** Of each WebAssembly module, in the order that they start. The engine's is first. */
const memories = [];
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const instance = await instantiate(...args);
  memories.push(Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory));
  return instance;
};

export const megabytesOf = (module) => memories.at(module).buffer.byteLength / 2 ** 20;

export async function addView(attributes = {}, width = side) {
  const view = document.createElement("glassbox-view");
  for (const [name, value] of Object.entries({ panels: "", ...attributes }))
    view.setAttribute(name, value);
  view.style.cssText = `width: ${width}px; --glassbox-aspect-ratio: 1; --glassbox-padding: 0`;
  document.body.append(view);
  await view.ready;
  return view;
}

export const framesOf = (view) => ({
  draw: (seconds) => view.seek(seconds),
  read: () => view.snapshot().data,
});
