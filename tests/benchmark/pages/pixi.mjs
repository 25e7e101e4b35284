// PixiJS as its manual teaches it: a container for each orbit, and a sprite for each body.
import { Container, Graphics, Sprite, WebGLRenderer } from "pixi.js";
import { measureFrames } from "./measure.mjs";
import { makeScene, radians, readBack, side } from "./workload.mjs";

const textureRadius = 8;

globalThis.measure = async ({ count, ...plan }) => {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: side, height: side, antialias: true });
  document.body.append(renderer.canvas);
  const texture = renderer.generateTexture({
    target: new Graphics().circle(0, 0, textureRadius).fill("white"),
    antialias: true,
  });

  const moving = [];
  const add = (parent, x, body) => {
    const orbit = parent.addChild(new Container({ x }));
    const scale = body.radius / textureRadius;
    const sprite = orbit.addChild(
      new Sprite({ texture, anchor: 0.5, x: body.distance, scale, tint: body.color }),
    );
    moving.push([orbit, sprite, body]);
    for (const satellite of body.satellites ?? []) add(orbit, body.distance, satellite);
  };
  const stage = new Container();
  const world = stage.addChild(
    new Container({ x: side / 2, y: side / 2, scale: { x: side / 2, y: -side / 2 } }),
  );
  for (const body of makeScene(count).bodies) add(world, 0, body);

  const draw = (seconds) => {
    for (const [orbit, sprite, { phase, rate, spin }] of moving) {
      orbit.rotation = radians(phase + rate * seconds);
      sprite.rotation = radians(spin * seconds);
    }
    renderer.render(stage);
  };
  return measureFrames({ draw, read: () => readBack(renderer.gl) }, plan);
};
