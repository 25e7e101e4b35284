import { html, type TemplateResult } from "lit";
import type { Point, Size } from "../engine/messages";
import { clockWords } from "../panels/clock-words";
import type { Controller } from "../view/controller";
import type { EngineView } from "../view/engine-view";
import { captureFrame, contextLost } from "./capture";
import { bodyFindings, inWords } from "./explain";
import { type Findings, mostListed } from "./findings";
import type { InspectorModule } from "./frame";
import type { Reading } from "./reading";
import { askScene } from "./scene";
import type { Still } from "./still";
import type { Subject } from "./subject";

/** A <glassbox-view>, as the inspector sees it. */
export class ViewSubject implements Subject {
  readonly hasMovedOn = false;
  readonly absence = contextLost;
  readonly why = {
    heading: "Why can't I see it?",
    allIsWell: "Nothing is missing: everything that is drawn leaves a mark on the picture.",
    about:
      "An object can be lost behind the camera, past a clipping plane, to culling, between the pixels, to discard, behind another, or in the background's colour.",
  };

  constructor(private readonly controller: Controller) {}

  get scene(): EngineView {
    return this.controller.engineView as EngineView;
  }

  get size(): Size {
    return this.controller.picture.size;
  }

  get moving(): boolean {
    return this.controller.engineView?.moving ?? false;
  }

  get version(): Subject["version"] {
    const { id, revision, description } = this.scene;
    return [`${id}/${revision}`, this.controller.showing, description.step];
  }

  get overlayParent(): HTMLElement {
    return this.controller.picture.element;
  }

  get edit(): Subject["edit"] {
    const { controller } = this;
    if (!controller.hasEditor) return undefined;
    return (place) => {
      controller.editorBelow = place;
      controller.onChange();
    };
  }

  still(module: InspectorModule): Still {
    const { scene } = this;
    scene.drawIfStale();
    return {
      time: scene.send("time"),
      camera: askScene(scene, "camera", {}),
      capture: () => captureFrame(module, scene),
      snapshot: () => scene.snapshot(),
      onPage: (pixels) => pixels,
    };
  }

  stop(at?: Still): void {
    if (at) this.controller.seek(at.time);
    else this.controller.paused = true;
  }

  movingNote({ time }: Reading, stopAndRead: () => void): TemplateResult {
    return html`<p class="moving">
      <span>The scene has moved on since this was read, at ${time.toFixed(1)} s.</span>
      <button @click=${stopAndRead}>${clockWords(this.scene.description).stop} and read</button>
    </p>`;
  }

  onPointer(listener: (event: PointerEvent, point: Point) => void, signal: AbortSignal): void {
    const { picture } = this.controller;
    for (const type of ["pointerdown", "pointerup"] as const)
      picture.element.addEventListener(type, (event) => listener(event, picture.pointOf(event)), {
        signal,
      });
  }

  somethingDrawn(_: Reading, points: Point[]): Point | undefined {
    // Each try draws the scene, and its shaders may be what made the browser reset its graphics.
    const until = this.scene.suspended ? 0 : performance.now() + 300;
    return points.find(
      (point) => performance.now() < until && this.scene.send("pick", point) !== null,
    );
  }

  findings(reading: Reading): Findings | undefined {
    const { camera, time } = reading;
    if (camera.flat) return bodyFindings(this.scene, camera);
    return reading.slowly("invisible", { limit: mostListed }, (answer) => ({
      ...answer,
      found: inWords(this.scene, camera, time, answer.found),
    }));
  }
}
