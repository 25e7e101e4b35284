// Pictures whose right colours are known, for each browser to draw.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { squareScene } from "./editing.mjs";

export function caseFile(name) {
  return readFileSync(new URL(`../../cases/${name}`, import.meta.url));
}

/** `texelAt` gives RGBA for a column and a row. */
export function rgbaPng(width, height, texelAt) {
  const image = new PNG({ width, height });
  for (let i = 0; i < width * height; i++)
    image.data.set(texelAt(i % width, Math.floor(i / width)), 4 * i);
  return PNG.sync.write(image);
}

/** Red on the left and green on the right. */
function halves(attributes, more = "") {
  return `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}><rect width="50%" height="100%" fill="red"/><rect x="50%" width="50%" height="100%" fill="lime"/>${more}</svg>`;
}

const rust = [200, 100, 50];
const steel = [30, 90, 160];
const drawings = {
  "box.svg": caseFile("box.svg"),
  "pct.svg": caseFile("pct.svg"),
  "wonly.svg": caseFile("wonly.svg"),
  "bare.svg": halves(""),
  "tall.svg": halves('height="3cm" viewBox="0,0,10,30"'),
  "wide.svg": halves('width="60"'),
  "vw.svg": halves('width="100vw" height="100vh" viewBox="0 0 100 50"'),
  "em.svg": halves('width="4em" height="2em"'),
  "auto.svg": halves('width="auto" height="50%" viewBox="0 0 .2 .1"'),
  "huge.svg": halves('width="20000" height="100"'),
  "prolog.svg": `\ufeff<?xml version="1.0"?>\n<!DOCTYPE svg [<!ENTITY box "0 0 4 2">]>${halves('viewBox="&box;"')}`,
  "styled.svg": `<?xml-stylesheet href="data:text/css,.late{fill:lime}"?>${halves("", '<rect class="late" x="50%" width="50%" height="100%"/>')}`,
  "latin.svg": Buffer.from(
    `<?xml version="1.0" encoding="ISO-8859-1"?>${halves("", '<linearGradient id="é"><stop stop-color="blue"/></linearGradient><linearGradient id="è"><stop stop-color="lime"/></linearGradient><rect x="50%" width="50%" height="100%" fill="url(#è)"/>')}`,
    "latin1",
  ),
  "html.svg": halves(
    'viewBox="0 0 40 20"',
    '<foreignObject width="1" height="1"><p xmlns="http://www.w3.org/1999/xhtml"/></foreignObject>',
  ),
};
const texels = {
  "alpha0.png": [caseFile("alpha0.png"), rust, rust],
  "alpha3.png": [caseFile("alpha3.png"), rust, rust],
  "mixed.png": [rgbaPng(30, 6, (x) => (x < 15 ? [...rust, 0] : [...steel, 255])), rust, steel],
  "long.png": [rgbaPng(5000, 2, (x) => (x < 2500 ? [...rust, 1] : [...steel, 0])), rust, steel],
};

/** Runs in the page. For each scene, the colours a quarter and three quarters of the way across. */
async function colorsOf(view, scenes) {
  const colors = [];
  for (const scene of scenes) {
    await view.load(scene);
    const { width, height, data } = view.snapshot();
    const at = (x) => 4 * ((height >> 1) * width + Math.floor(x * width));
    colors.push([0.25, 0.75].map((x) => [...data.slice(at(x), at(x) + 3)]));
  }
  return colors;
}

/** `evaluate` runs an expression in a page of `server` that has a square view called `view`. */
export async function checkPictures(server, evaluate) {
  const fragment =
    "uniform sampler2D s; varying vec2 vUv; void main() { gl_FragColor = vec4(texture2D(s, vUv).rgb, 1); }";
  const cases = [
    ...Object.entries(drawings).map(([name, svg]) => [name, svg, [255, 0, 0], [0, 255, 0]]),
    ...Object.entries(texels).map((entry) => entry.flat()),
  ];
  const scenes = cases.map(([name, contents]) =>
    squareScene({ texture: server.add(`/${name}`, contents), shaders: { fragment } }),
  );
  const colors = await evaluate(`(${colorsOf})(view, ${JSON.stringify(scenes)})`);
  assert.deepEqual(
    Object.fromEntries(cases.map(([name], i) => [name, colors[i]])),
    Object.fromEntries(cases.map(([name, , ...right]) => [name, right])),
  );
}
