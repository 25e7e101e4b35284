// three.js as its manual teaches it: a mesh for each body, sharing geometries and materials.
import * as THREE from "three";
import { measureFrames } from "./measure.mjs";
import { levels, makeScene, radians, readBack, side } from "./workload.mjs";

globalThis.measure = ({ count, ...plan }) => {
  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setSize(side, side);
  document.body.append(renderer.domElement);
  const looks = levels.map(({ radius, color }) => [
    new THREE.CircleGeometry(radius, 12),
    new THREE.MeshBasicMaterial({ color }),
  ]);

  const moving = [];
  const add = (parent, body, depth) => {
    const mesh = new THREE.Mesh(...looks[depth]);
    parent.add(mesh);
    moving.push([mesh, body]);
    for (const satellite of body.satellites ?? []) add(mesh, satellite, depth + 1);
  };
  const scene = new THREE.Scene();
  for (const body of makeScene(count).bodies) add(scene, body, 0);
  const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1);

  const draw = (seconds) => {
    for (const [mesh, { distance, phase, rate }] of moving) {
      const angle = radians(phase + rate * seconds);
      mesh.position.set(distance * Math.cos(angle), distance * Math.sin(angle), 0);
      mesh.rotation.z = angle;
    }
    renderer.render(scene, camera);
  };
  return measureFrames({ draw, read: () => readBack(renderer.getContext()) }, plan);
};
