// three.js tuned by hand: typed arrays, angles summed beforehand, and one Points object.
import * as THREE from "three";
import { measureFrames } from "./measure.mjs";
import { makeScene, radians, readBack, side } from "./workload.mjs";

const material = new THREE.ShaderMaterial({
  transparent: true,
  depthTest: false,
  vertexShader: `attribute float size; attribute vec3 tint; varying vec4 look;
    void main() { look = vec4(tint, size); gl_PointSize = size + 1.0; gl_Position = vec4(position, 1.0); }`,
  fragmentShader: `varying vec4 look;
    void main() {
      float away = length(gl_PointCoord - 0.5) * (look.w + 1.0);
      gl_FragColor = vec4(look.rgb, clamp(look.w / 2.0 + 0.5 - away, 0.0, 1.0));
    }`,
});

globalThis.measure = ({ count, ...plan }) => {
  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setSize(side, side);
  document.body.append(renderer.domElement);

  const parents = new Int32Array(count);
  const [distances, sizes] = [new Float32Array(count), new Float32Array(count)];
  const [phases, rates] = [new Float64Array(count), new Float64Array(count)];
  const [positions, tints] = [new Float32Array(3 * count), new Float32Array(3 * count)];
  let next = 0;
  const add = (body, parent) => {
    const i = next++;
    parents[i] = parent;
    distances[i] = body.distance;
    sizes[i] = body.radius * side;
    phases[i] = radians(body.phase) + (phases[parent] ?? 0);
    rates[i] = radians(body.rate) + (rates[parent] ?? 0);
    new THREE.Color(body.color).convertLinearToSRGB().toArray(tints, 3 * i);
    for (const satellite of body.satellites ?? []) add(satellite, i);
  };
  for (const body of makeScene(count).bodies) add(body, -1);

  const position = new THREE.BufferAttribute(positions, 3).setUsage(THREE.DynamicDrawUsage);
  const geometry = new THREE.BufferGeometry()
    .setAttribute("position", position)
    .setAttribute("size", new THREE.BufferAttribute(sizes, 1))
    .setAttribute("tint", new THREE.BufferAttribute(tints, 3));
  const points = Object.assign(new THREE.Points(geometry, material), { frustumCulled: false });
  const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1);

  const draw = (seconds) => {
    for (let i = 0; i < count; i++) {
      const angle = phases[i] + rates[i] * seconds;
      const from = 3 * parents[i];
      positions[3 * i] = (from < 0 ? 0 : positions[from]) + distances[i] * Math.cos(angle);
      positions[3 * i + 1] = (from < 0 ? 0 : positions[from + 1]) + distances[i] * Math.sin(angle);
    }
    position.needsUpdate = true;
    renderer.render(points, camera);
  };
  return measureFrames({ draw, read: () => readBack(renderer.getContext()) }, plan);
};
