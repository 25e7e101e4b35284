import { highlight, Overlay, type Spot } from "./overlay";
import type { Matrix, Vec4 } from "./questions";
import { divided, transform, type Vec3 } from "./spaces";

/** All in clip coordinates, as the vertex shaders gave them. */
export interface Sighting {
  /** Takes them to the space that is drawn. */
  spaceFromClip: Matrix;
  /** The ends of each object's edges. */
  objects: { ends: Float32Array; chosen: boolean }[];
  vertex: Vec4;
  /** Where the lines of sight meet, under perspective. */
  eye: Vec3 | undefined;
  /** Where to cut the frustum short, as z / w, since the far plane is often far beyond the scene. */
  farthest: number;
}

const width = 360;
const height = 220;
const frustumColor = "#c5ccda";
const turns: Record<string, Spot> = {
  ArrowLeft: [-25, 0],
  ArrowRight: [25, 0],
  ArrowUp: [0, -25],
  ArrowDown: [0, 25],
};

/** A line drawing of the scene and its frustum, which a drag or the arrow keys turn. */
export class OutsideView {
  private readonly marks = new Overlay();
  readonly element = this.marks.canvas;
  private sighting: Sighting | undefined;
  private yaw = -60;
  private pitch = 20;

  constructor() {
    const { element } = this;
    element.className = "outside";
    element.tabIndex = 0;
    element.role = "application";
    element.ariaLabel = "The scene and the camera's frustum, from outside. The arrow keys turn it.";
    element.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
      if (buttons === 1) this.turn([movementX, movementY]);
    });
    element.addEventListener("keydown", (event) => {
      const by = turns[event.key];
      if (!by) return;
      event.preventDefault();
      this.turn(by);
    });
  }

  show(sighting: Sighting): void {
    this.sighting = sighting;
    const { marks } = this;
    const { spaceFromClip, objects, vertex, eye, farthest } = sighting;
    const turned = new DOMMatrix().rotate(this.pitch, 0, 0).rotate(0, this.yaw, 0);
    const seenFromClip = [...turned.multiply(new DOMMatrix(spaceFromClip)).toFloat64Array()];
    const seenFromSpace = [...turned.toFloat64Array()];
    const seen = (clip: Vec4): Vec3 => divided(transform(seenFromClip, clip));
    const plane = (z: number): Vec3[] => [
      seen([-1, -1, z, 1]),
      seen([1, -1, z, 1]),
      seen([1, 1, z, 1]),
      seen([-1, 1, z, 1]),
    ];
    const near = plane(-1);
    const far = plane(farthest);
    const seenEye = eye && divided(transform(seenFromSpace, [...eye, 1]));
    const place = fitting([...near, ...far, seen(vertex), seenEye ?? seen(vertex)]);

    marks.reset({ width, height, pixelWidth: 3 * width, pixelHeight: 3 * height });
    const sides = far.map((corner, i) => [near[i] ?? corner, corner].map(place));
    marks.outline([near.map(place), ...sides], frustumColor, 1, false);
    marks.outline([far.map(place)], farthest < 1 ? `${frustumColor}55` : frustumColor, 1, false);
    for (const { ends, chosen } of objects) {
      const end = (at: number): Spot => place(seen([...ends.subarray(at, at + 4)] as Vec4));
      const edges = Array.from({ length: ends.length / 8 }, (_, i) => [end(8 * i), end(8 * i + 4)]);
      marks.outline(edges, chosen ? "#8ab4ff" : "#7d879b", edges.length > 300 ? 0.25 : 1.2, false);
    }
    const axisEnd = (x: number, y: number, z: number): Spot => {
      const [across, up] = transform(seenFromSpace, [x, y, z, 0]);
      return [36 + 20 * across, height - 30 - 20 * up];
    };
    marks.axes(axisEnd(0, 0, 0), [axisEnd(1, 0, 0), axisEnd(0, 1, 0), axisEnd(0, 0, 1)]);
    if (seenEye) {
      const [x, y] = place(seenEye);
      marks.outline([[[x, y], place(seen(vertex))]], highlight, 0.75, false);
      marks.label([x, y + 13], "eye", frustumColor);
    }
    marks.ring(place(seen(vertex)), 3.5, highlight);
  }

  private turn([across, down]: Spot): void {
    this.yaw += 0.6 * across;
    this.pitch = Math.min(Math.max(this.pitch + 0.6 * down, -90), 90);
    if (this.sighting) this.show(this.sighting);
  }
}

/** Scales and centres these points in the canvas. */
function fitting(points: Vec3[]): (point: Vec3) => Spot {
  const finite = points.filter((point) => point.every(Number.isFinite));
  const [left, right] = [Math.min, Math.max].map((most) => most(...finite.map(([x]) => x))) as [
    number,
    number,
  ];
  const [bottom, top] = [Math.min, Math.max].map((most) => most(...finite.map(([, y]) => y))) as [
    number,
    number,
  ];
  const scale = Math.min((width - 50) / (right - left), (height - 24) / (top - bottom));
  return ([x, y]) => [
    width / 2 + scale * (x - (left + right) / 2),
    height / 2 - scale * (y - (bottom + top) / 2),
  ];
}
