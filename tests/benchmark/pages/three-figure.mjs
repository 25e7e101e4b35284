// The same cubes as one InstancedMesh, drawn straight or through a render target.
import * as THREE from "three";
import { cubeGrid } from "./figure-workload.mjs";
import { measureFrames } from "./measure.mjs";
import { radians, readBack, side } from "./workload.mjs";

globalThis.measure = ({ across, throughPass, ...plan }) => {
  const { spacing, size, eye, fov, light } = cubeGrid(across);
  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setSize(side, side);
  document.body.append(renderer.domElement);
  const cubes = new THREE.InstancedMesh(
    new THREE.BoxGeometry(size, size, size),
    new THREE.MeshLambertMaterial(),
    across ** 3,
  );
  for (let i = 0; i < cubes.count; i++) {
    const place = [1, across, across ** 2].map(
      (run) => spacing * ((Math.floor(i / run) % across) - (across - 1) / 2),
    );
    cubes.setMatrixAt(i, new THREE.Matrix4().makeTranslation(...place));
  }
  const sun = new THREE.DirectionalLight("white", 0.8 * Math.PI);
  sun.position.set(...light);
  const scene = new THREE.Scene().add(cubes, sun, new THREE.AmbientLight("white", 0.2 * Math.PI));
  const camera = new THREE.PerspectiveCamera(fov, 1, 0.1, 100);
  camera.position.set(...eye);
  camera.lookAt(0, 0, 0);

  const target = throughPass ? new THREE.WebGLRenderTarget(side, side) : null;
  const screen = new THREE.Mesh(
    new THREE.PlaneGeometry(2, 2),
    new THREE.MeshBasicMaterial({ map: target?.texture ?? null }),
  );
  const flat = new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1);
  const draw = (seconds) => {
    cubes.rotation.y = radians(20 * seconds);
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);
    if (target) renderer.render(screen, flat);
  };
  return measureFrames({ draw, read: () => readBack(renderer.getContext()) }, plan);
};
