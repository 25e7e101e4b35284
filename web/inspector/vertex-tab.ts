import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { EngineView } from "../view/engine-view";
import { OutsideView, type Sighting } from "./outside-view";
import { highlight } from "./overlay";
import { hint, matrix, numberField, row, rows, vector } from "./parts";
import { clipOf, varyingsOf } from "./probe";
import {
  ask,
  type Scene,
  type SceneObject,
  type Vec4,
  type Vertex,
  whyUnanswered,
} from "./questions";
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

function knownStages(vertex: Vertex, object: SceneObject, scene: Scene): TemplateResult[] {
  const world = transform(object.model, vertex.position);
  return [
    stage("Model", vertex.position),
    step(matrix("Model matrix", object.model)),
    stage("World", world),
    step(matrix("View matrix", scene.view)),
    stage("Eye", transform(scene.view, world)),
    step(matrix("Projection matrix", scene.projection)),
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

/** Null if the object's own vertex shader cannot be read. */
function sight(
  engineView: EngineView,
  scene: Scene,
  chosen: SceneObject,
  vertex: Vec4,
): (Sighting & { formula: string }) | null {
  const others = scene.objects.filter((each) => each !== chosen).slice(0, mostObjectsDrawn);
  const objects = [...others, chosen].flatMap((object) => {
    const edges = ask(engineView, "edges", { object: object.name });
    return edges
      ? {
          ...edges,
          ends: engineView.engine.bridge.bulkValues(edges.count),
          chosen: object === chosen,
        }
      : [];
  });
  const own = objects.find((each) => each.chosen);
  if (!own) return null;
  const { formula } = own;
  if (formula === "untransformed" || scene.projection[15] !== 0)
    return { objects, vertex, formula, spaceFromClip: identity, eye: undefined, farthest: 1 };

  // Under perspective, w is the distance along the line of sight.
  let reach = 0.5;
  for (const { ends } of objects) {
    for (let i = 3; i < ends.length; i += 4) reach = Math.max(reach, ends[i] || 0);
  }
  const cut = divided(transform(scene.projection, [0, 0, -1.1 * reach, 1]))[2];
  return {
    objects,
    vertex,
    formula,
    spaceFromClip: inverse(clipFromWorld(scene)),
    eye: divided(transform(inverse(scene.view), [0, 0, 0, 1])),
    farthest: cut > -1 && cut < 1 ? cut : 1,
  };
}

export class VertexTab implements Tab {
  readonly title = "Vertex";
  /** Left undefined, it is the vertex with most weight at the chosen pixel. */
  chosen: { object: string; index: number } | undefined;
  private readonly outside = new OutsideView();

  show(context: TabContext): TemplateResult {
    const { engineView, overlay } = context;
    const scene = ask(engineView, "scene", {});
    const wanted = this.chosen ?? this.nearestToPixel(context);
    const object = scene.objects.find(({ name }) => name === wanted?.object) ?? scene.objects[0];
    if (!object)
      return hint("This scene has no meshes. Tree has the matrices of a 2D scene's bodies.");
    const index = Math.min(wanted?.index ?? 0, object.vertices - 1);
    const vertex = ask(engineView, "vertex", { object: object.name, index });
    const sighting = vertex && sight(engineView, scene, object, clipOf(vertex));
    if (!vertex || !sighting)
      return html`${this.chooser(context, scene, object, index)}${hint(object.vertices > 0 ? whyUnanswered(engineView) : "It has no vertices.")}`;

    const clip = clipOf(vertex);
    const onScreen = windowFromClip(clip, scene);
    const trouble = verdict(clip);
    if (!trouble) {
      overlay.ring(onScreen, 5, highlight);
      overlay.badge([onScreen[0], onScreen[1] - 19], String(index), highlight);
    }
    this.outside.show(sighting);
    const varyings = [...varyingsOf(vertex)];
    const named = (name: string, value: number[]): TemplateResult =>
      row(html`<code>${name}</code>`, vector(value));

    return html`${this.chooser(context, scene, object, index)}
      <figure>
        ${this.outside.element}
        ${hint(`${sighting.eye ? `The frustum from outside${sighting.farthest < 1 ? ", cut off behind the scene" : ""}` : "The cube from −1 to 1 that GL keeps"}. Drag to turn it.`)}
      </figure>
      <h3>Row ${index} of its buffers</h3>
      ${rows(vertex.attributes.map(({ name, value }) => named(name, value)))}
      <h3>Its way to the window</h3>
      <ol class="journey">
        ${
          sighting.formula === "usual"
            ? knownStages(vertex, object, scene)
            : [
                stage("Model", vertex.position),
                step(
                  "The vertex shader. Its result is not projection × view × model × position, so world and eye coordinates are not known.",
                ),
              ]
        }
        ${stage("Clip", clip)}
        ${step(html`That is <code>gl_Position</code>, read from the GPU. ${trouble ? html`<b class="odd">${trouble}</b>` : "Divide by w:"}`)}
        ${stage("Normalised", divided(clip))}
        ${step("Stretch over the picture, in pixels from its top left, with depth from 0 to 1:")}
        ${stage("Window", onScreen, 2)}
      </ol>
      ${varyings.length > 0 ? html`<h3>What it hands to the fragment shader</h3>${rows(varyings.map(([name, value]) => named(name, value)))}` : nothing}`;
  }

  private nearestToPixel(context: TabContext): VertexTab["chosen"] {
    const { shown } = context.readPixel();
    return (
      shown && {
        object: shown.object,
        index: shown.corners[shown.weights.indexOf(Math.max(...shown.weights))] ?? 0,
      }
    );
  }

  private chooser(
    context: TabContext,
    scene: Scene,
    object: SceneObject,
    index: number,
  ): TemplateResult {
    const choose = context.change((name: string, chosenIndex: number) => {
      this.chosen = { object: name, index: chosenIndex };
    });
    return html`<div class="fields">
      <label class="field">Object
        <select @change=${(event: Event) => choose((event.target as HTMLSelectElement).value, 0)}>
          ${scene.objects.map(({ name }) => html`<option value=${name} .selected=${live(name === object.name)}>${name}</option>`)}
        </select>
      </label>
      ${numberField("Vertex", index, object.vertices - 1, (to) => choose(object.name, to))}
    </div>`;
  }
}
