import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Frame } from "./frame";
import { OutsideView, type Sighting } from "./outside-view";
import { highlight } from "./overlay";
import {
  attributeRows,
  hint,
  link,
  matrix,
  numberField,
  row,
  rows,
  unitsHint,
  vector,
} from "./parts";
import { inCss, ratioOf } from "./pixels";
import { heaviestCorner, seenAmong } from "./probe";
import type { MatrixChain, Named, PixelHistory, Vec4 } from "./questions";
import { askScene, type Camera, type SceneObject } from "./scene";
import { clipFromWorld, divided, inverse, transform, windowFromClip } from "./spaces";
import type { Tab, TabContext } from "./tab";

const mostObjectsDrawn = 24;
const identity = [...new DOMMatrix().toFloat64Array()];

function stage(name: string, value: readonly number[], decimals = 3): TemplateResult {
  return html`<li class="place"><b>${name}</b>${vector(value, decimals)}</li>`;
}

function step(content: unknown): TemplateResult {
  return html`<li class="move">${content}</li>`;
}

function knownStages(object: SceneObject, camera: Camera): TemplateResult[] {
  const world = transform(object.model, object.position);
  return [
    stage("Model", object.position),
    step(matrix("Model matrix", object.model)),
    stage("World", world),
    step(matrix("View matrix", camera.view)),
    stage("Eye", transform(camera.view, world)),
    step(matrix("Projection matrix", camera.projection)),
  ];
}

/** With no scene to say which matrix is which, each is called by its name in the shader. */
function chainStages({ attribute, position, links }: MatrixChain): TemplateResult[] {
  let place = position;
  const later = links.flatMap(({ name, matrix: columns }, i) => {
    place = transform(columns, place);
    return [
      step(matrix(name, columns)),
      ...(i < links.length - 1 ? [stage(`After ${name}`, place)] : []),
    ];
  });
  return [
    stage(attribute, position),
    ...(links.length > 0 ? later : [step("The vertex shader leaves it as it is.")]),
  ];
}

function stagesBeforeClip(
  object: SceneObject | undefined,
  chain: MatrixChain | null,
  camera: Camera,
): TemplateResult[] {
  if (object?.formula === "usual") return knownStages(object, camera);
  if (object) {
    return [
      stage("Model", object.position),
      step(
        "The vertex shader. Its result is not projection × view × model × position, so world and eye coordinates are not known.",
      ),
    ];
  }
  return chain
    ? chainStages(chain)
    : [
        step(
          "The vertex shader. Its result is not just an attribute times some matrices, so the steps between are not known.",
        ),
      ];
}

function verdict([x, y, z, w]: Vec4): string {
  if (![x, y, z, w].every(Number.isFinite))
    return "This is not a place, so GL drops its primitives.";
  if (w <= 0)
    return "w is not positive, so it is behind the eye, and the steps below mean nothing.";
  const outside = [x, y, z].findIndex((value) => Math.abs(value) > w);
  return outside < 0 ? "" : `${"xyz"[outside]} is not between −w and w, so the vertex is clipped.`;
}

function sight(
  frame: Frame,
  camera: Camera,
  names: string[],
  chosen: string,
  object: SceneObject | undefined,
  vertex: Vec4,
): Sighting {
  const others = names.filter((name) => name !== chosen).slice(0, mostObjectsDrawn);
  const objects = [...others, chosen].map((name) => ({
    ends: new Float32Array(frame.bytes(frame.ask("edges", { object: name, camera: camera.name }))),
    chosen: name === chosen,
  }));
  if (!object || object.formula === "untransformed" || camera.projection[15] !== 0)
    return { objects, vertex, spaceFromClip: identity, eye: undefined, farthest: 1 };

  // Under perspective, w is the distance along the line of sight.
  let reach = 0.5;
  for (const { ends } of objects) {
    for (let i = 3; i < ends.length; i += 4) reach = Math.max(reach, ends[i] || 0);
  }
  const cut = divided(transform(camera.projection, [0, 0, -1.1 * reach, 1]))[2];
  return {
    objects,
    vertex,
    spaceFromClip: inverse(clipFromWorld(camera)),
    eye: divided(transform(inverse(camera.view), [0, 0, 0, 1])),
    farthest: cut > -1 && cut < 1 ? cut : 1,
  };
}

interface Chosen {
  object: string;
  index: number;
  instance: number;
}

function heaviestVertex({ fragments }: PixelHistory): Chosen | undefined {
  const shown = fragments[seenAmong(fragments, false)];
  return (
    shown && {
      object: shown.object,
      index: shown.corners[heaviestCorner(shown)] ?? 0,
      instance: shown.instance ?? 0,
    }
  );
}

/** The camera at the chosen pixel, if it draws this object; or else the first that does. */
function cameraFor(context: TabContext, frame: Frame, object: string): Camera {
  const { subject, reading } = context;
  if (!subject.scene) return reading.camera;
  const where = reading.pass === undefined ? context.chosenPixel().point : { pass: reading.pass };
  const wanted = askScene(subject.scene, "camera", where).name;
  const camera = frame.ask("object", { object, index: 0, camera: wanted })?.camera ?? wanted;
  return camera === reading.camera.name
    ? reading.camera
    : askScene(subject.scene, "camera", { camera });
}

/** A menu of 20,000 draws would take seconds to make. */
function near(names: string[], chosen: string): string[] {
  const first = Math.max(names.indexOf(chosen) - 250, 0);
  return names.slice(first, first + 500);
}

function namedRows(list: Named[]): TemplateResult {
  return rows(list.map(({ name, value }) => row(html`<code>${name}</code>`, vector(value))));
}

export class VertexTab implements Tab {
  readonly title = "Vertex";
  /** Left undefined, it is the vertex with most weight at the chosen pixel. */
  chosen: Chosen | undefined;
  private readonly outside = new OutsideView();

  forget(): void {
    this.chosen = undefined;
  }

  show(context: TabContext): TemplateResult | undefined {
    const { subject, overlay, reading } = context;
    const { time } = reading;
    const noMeshes = hint(
      "This scene has no meshes. Tree has the matrices of a 2D scene's bodies.",
    );
    if (reading.camera.flat) return noMeshes;
    const { frame } = reading;
    const history = this.chosen ? null : context.readPixel()?.history;
    if (!frame || history === undefined) return undefined;

    const wanted = history ? heaviestVertex(history) : this.chosen;
    const names = frame.ask("objects", {});
    const name = names.find((each) => each === wanted?.object) ?? names[0] ?? "";
    const { scene } = subject;
    const camera = cameraFor(context, frame, name);
    const whole = frame.ask("object", { object: name, index: 0 });
    const instances = whole?.instances ?? 1;
    const instance = Math.max(Math.min(wanted?.instance ?? 0, instances - 1), 0);
    const place = (index: number) => ({ object: name, index, instance, camera: camera.name });
    const about = (vertices: { index: number; clip: Vec4 }[]) =>
      (scene &&
        askScene(scene, "objects", {
          objects: [{ name, camera: camera.name, instance, vertices }],
          time,
        })[0]) ??
      undefined;
    const count = (about([]) ?? whole)?.vertices;
    if (count === undefined) return scene ? noMeshes : hint("Nothing is drawn here.");
    const index = Math.max(Math.min(wanted?.index ?? 0, count - 1), 0);
    const chooser = this.chooser(
      context,
      names,
      { object: name, index, instance },
      count,
      instances,
    );
    const stepLink = (text: string, variable?: string): TemplateResult =>
      link(text, () => context.step({ place: place(index), ...(variable ? { variable } : {}) }));
    const vertex = count > 0 && frame.ask("vertex", place(index));
    const drawn = frame.ask("object", place(index));
    if (!vertex || !drawn)
      return html`${chooser}${hint(count > 0 ? html`Its vertex shader could not be run to its end. ${stepLink("Step through it")}` : "It has no vertices.")}`;

    const { clip } = vertex;
    const object = about([{ index, clip }]);
    const onScreen = windowFromClip(clip, inCss(reading.size, drawn.viewport));
    const trouble = verdict(clip);
    if (!trouble) {
      overlay.ring(onScreen, 5, highlight);
      overlay.badge([onScreen[0], onScreen[1] - 19], String(index), highlight);
    }
    const sighting = sight(frame, camera, names, name, object, clip);
    this.outside.show(sighting);
    const ratio = ratioOf(reading.size);

    return html`${chooser}
      <figure>
        ${this.outside.element}
        ${hint(`${sighting.eye ? `The frustum from outside${sighting.farthest < 1 ? ", cut off behind the scene" : ""}` : "The cube from −1 to 1 that GL keeps"}. Drag to turn it.`)}
      </figure>
      <h3>Row ${index} of its buffers</h3>
      ${attributeRows(vertex.attributes)}
      <h3>Its way to the window</h3>
      <ol class="journey">
        ${stagesBeforeClip(object, drawn.chain, camera)}
        ${stage("Clip", clip)}
        ${step(html`That is <code>gl_Position</code>. ${stepLink("Step to the line that wrote it", "gl_Position")}. ${trouble ? html`<b class="odd">${trouble}</b>` : "Divide by w:"}`)}
        ${stage("Normalised", divided(clip))}
        ${step(`Stretch over the picture, in pixels from its top left, with depth from 0 to 1.${unitsHint(ratio)}`)}
        ${stage("Window", [onScreen[0] * ratio.x, onScreen[1] * ratio.y, onScreen[2]], 2)}
      </ol>
      ${vertex.varyings.length > 0 ? html`<h3>What it hands to the fragment shader</h3>${namedRows(vertex.varyings)}` : nothing}`;
  }

  private chooser(
    context: TabContext,
    names: string[],
    chosen: Chosen,
    count: number,
    instances: number,
  ): TemplateResult {
    const { object, index, instance } = chosen;
    const choose = context.change((change: Partial<Chosen>) => {
      this.chosen = { ...chosen, ...change };
    });
    return html`<div class="fields">
      <label class="field">Object
        <select @change=${(event: Event) => choose({ object: (event.target as HTMLSelectElement).value, index: 0, instance: 0 })}>
          ${near(names, object).map((name) => html`<option value=${name} .selected=${live(name === object)}>${name}</option>`)}
        </select>
      </label>
      ${instances > 1 ? numberField("Instance", instance, instances - 1, (to) => choose({ instance: to })) : nothing}
      ${numberField("Vertex", index, count - 1, (to) => choose({ index: to }))}
    </div>`;
  }
}
