import {
  AmbientLight,
  DirectionalLight,
  Mesh,
  MeshPhongMaterial,
  PerspectiveCamera,
  Scene,
  TextureLoader,
  TorusGeometry,
  WebGLRenderer,
} from "three";
import { readBack, side } from "./workload.mjs";

async function showTorus() {
  const loading = new TextureLoader().loadAsync("/assets/textures/tile.png");
  const renderer = new WebGLRenderer({ antialias: true });
  renderer.setSize(side, side);
  document.body.append(renderer.domElement);
  const torus = new Mesh(
    new TorusGeometry(1, 0.2, 40, 40),
    new MeshPhongMaterial({ map: await loading }),
  );
  torus.position.z = -3;
  renderer.render(
    new Scene().add(torus, new AmbientLight(), new DirectionalLight()),
    new PerspectiveCamera(90),
  );
  readBack(renderer.getContext());
  return { first: performance.now() };
}

const shown = showTorus();
globalThis.measure = () => shown;
