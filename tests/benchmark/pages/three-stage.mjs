import * as THREE from "three";
import { lens, light } from "./solids.mjs";
import { readBack, side } from "./workload.mjs";

export function makeStage() {
  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setSize(side, side);
  document.body.append(renderer.domElement);
  const sun = new THREE.DirectionalLight("white", 0.8 * Math.PI);
  sun.position.set(...light);
  const scene = new THREE.Scene().add(sun, new THREE.AmbientLight("white", 0.2 * Math.PI));
  const camera = new THREE.PerspectiveCamera(lens.fov, 1, 0.1, 100);
  camera.position.set(...lens.eye);
  camera.lookAt(0, 0, 0);
  const render = () => renderer.render(scene, camera);
  return { scene, camera, render, read: () => readBack(renderer.getContext()) };
}
