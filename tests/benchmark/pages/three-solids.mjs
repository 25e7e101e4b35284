import * as THREE from "three";
import { measureFrames } from "./measure.mjs";
import { lookOf, solids, timePicks } from "./solids.mjs";
import { makeStage } from "./three-stage.mjs";
import { radians, side } from "./workload.mjs";

function meshesOf(count, kind) {
  const { shaders, isMixed } = lookOf(kind);
  const material = shaders
    ? new THREE.ShaderMaterial({ vertexShader: shaders.vertex, fragmentShader: shaders.fragment })
    : new THREE.MeshLambertMaterial();
  if (kind === "sphere") {
    const segments = Math.round(Math.sqrt(count));
    return [new THREE.Mesh(new THREE.SphereGeometry(1.5, segments, segments >> 1), material)];
  }
  const shapes = [new THREE.BoxGeometry(), new THREE.TetrahedronGeometry(Math.sqrt(3 / 8))];
  const meshes = solids(count).map(({ position, scale, spin }, i) => {
    const mesh = new THREE.Mesh(shapes[isMixed ? i % 2 : 0], material);
    mesh.position.set(...position);
    mesh.scale.setScalar(scale);
    return Object.assign(mesh, { spin });
  });
  if (kind !== "instances") return meshes;
  const all = new THREE.InstancedMesh(shapes[0], material, count);
  for (const [i, mesh] of meshes.entries()) {
    mesh.updateMatrix();
    all.setMatrixAt(i, mesh.matrix);
  }
  return [Object.assign(all, { spin: [0, 20, 0] })];
}

globalThis.measure = async ({ count, kind, ...plan }) => {
  const { scene, camera, render, read } = makeStage();
  const meshes = meshesOf(count, kind);
  for (const mesh of meshes) scene.add(mesh);
  const draw = (seconds) => {
    for (const { rotation, spin } of meshes)
      if (spin) rotation.set(radians(spin[0] * seconds), radians(spin[1] * seconds), 0, "ZYX");
    render();
  };
  const frames = await measureFrames({ draw, read }, plan);
  const raycaster = new THREE.Raycaster();
  const pick = (x, y) => {
    raycaster.setFromCamera({ x: (2 * x) / side - 1, y: 1 - (2 * y) / side }, camera);
    return raycaster.intersectObjects(meshes, false)[0];
  };
  return { ...frames, ...timePicks(pick) };
};
