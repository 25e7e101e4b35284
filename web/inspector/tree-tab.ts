import { html, nothing, type TemplateResult } from "lit";
import { icon, iconButton } from "../panels/icons";
import type { Controller } from "../view/controller";
import type { EngineView } from "../view/engine-view";
import type { Overlay, Spot } from "./overlay";
import { hint, matrix, scrubber } from "./parts";
import type { Vec4 } from "./questions";
import { askScene, type Camera, type StackEntry, type TreeNode } from "./scene";
import { clipFromWorld, transform, windowFromClip } from "./spaces";
import type { Tab, TabContext } from "./tab";

type Path = number[];

// A belt may have 100,000 members, so a node's children are listed a page at a time.
const pageSize = 12;

function markAxes(overlay: Overlay, camera: Camera, { world }: StackEntry): void {
  const project = (local: Vec4): Vec4 => transform(clipFromWorld(camera), transform(world, local));
  const center = project([0, 0, 0, 1]);
  if (!(center[3] > 0)) return;
  const origin = windowFromClip(center, camera.viewport);
  // A small step along each axis, enlarged, so that the axes show at any scale.
  const nudges: Vec4[] = [
    [1e-3, 0, 0, 1],
    [0, 1e-3, 0, 1],
    [0, 0, 1e-3, 1],
  ];
  const steps = nudges.slice(0, camera.flat ? 2 : 3).map((nudge): Spot => {
    const [x, y] = windowFromClip(project(nudge), camera.viewport);
    return [x - origin[0], y - origin[1]];
  });
  const scale = 42 / Math.max(...steps.map(([x, y]) => Math.hypot(x, y)));
  overlay.axes(
    origin,
    steps.map(([x, y]) => [origin[0] + scale * x, origin[1] + scale * y]),
  );
}

export class TreeTab implements Tab {
  readonly title = "Tree";
  private path: Path = [];
  /** For each open node, the first of its children that is listed. */
  private readonly opened = new Map([
    ["", 0],
    ["0", 0],
  ]);
  /** How far the walk has gone; 0 when a node was chosen some other way. */
  private move = 0;
  private selection = "";

  constructor(private readonly controller: Controller) {}

  private get engineView(): EngineView {
    return this.controller.engineView as EngineView;
  }

  show(context: TabContext): TemplateResult {
    const { engineView } = this;
    const { overlay } = context;
    if (engineView.description.label !== this.selection) {
      this.selection = engineView.description.label;
      this.choose(askScene(engineView, "select", {}) ?? this.path);
    }
    const walk = askScene(engineView, "walk", { move: this.move });
    if (this.move > walk.moves || !askScene(engineView, "node", { path: this.path }))
      this.choose([]);
    const { camera } = context.reading;
    const stack = askScene(engineView, "node", { path: this.path })?.stack ?? [];
    const [root] = stack;
    const node = stack.at(-1);
    if (!root || !node) return hint("This scene is empty.");
    markAxes(overlay, camera, node);

    const walkTo = context.change((move: number) => {
      this.choose(askScene(engineView, "walk", { move }).path);
      this.move = move;
    });
    const kind = this.move > 0 ? walk.kind : undefined;
    const story = {
      push: html`<b>Push</b>, and multiply by the local matrix of <bdi>${node.name}</bdi>.`,
      draw: html`<b>Draw</b> <bdi>${node.object}</bdi> with the matrix on top.`,
      pop: html`<b>Pop</b> <bdi>${node.name}</bdi>, which brings back the matrix under it.`,
    };
    const stacked = kind === "pop" ? stack.slice(0, -1) : stack;
    const kept = camera.flat ? [0, 1, 3] : undefined;
    return html`${scrubber("Walk", this.move, 0, walk.moves, walkTo)}
      <div class="legend" aria-live="polite">
        <p>${kind ? story[kind] : html`<b><bdi>${node.name}</bdi></b>. Choose a node, or click the picture.`}</p>
        <p class="stack"><span>Stack:</span> ${stacked.length > 0 ? stacked.map(({ name }) => html`<code>${name}</code> `) : "empty"}</p>
      </div>
      <div class="matrices">${matrix("Local: to its parent", node.local, kept)}${matrix("World: the stack's product", node.world, kept)}</div>
      <ul class="tree">${this.branch(context, root, [])}</ul>`;
  }

  private choose(path: Path): void {
    this.path = path;
    this.move = 0;
    for (const [level, index] of path.entries())
      this.opened.set(path.slice(0, level).join(), index - (index % pageSize));
  }

  private branch(context: TabContext, node: TreeNode, path: Path): TemplateResult {
    const key = path.join();
    const from = node.size > 0 ? this.opened.get(key) : undefined;
    const toggle = context.change(() => {
      if (!this.opened.delete(key)) this.opened.set(key, 0);
    });
    const select = context.change(() => {
      this.choose(path);
      this.selection = node.object;
      askScene(this.engineView, "select", { object: node.object });
      this.engineView.refresh();
    });
    return html`<li>
      <div class="node">
        ${
          node.size > 0
            ? html`<button class="twisty" aria-expanded=${from !== undefined} aria-label="Children of ${node.name}" @click=${toggle}>${icon("down")}</button>`
            : html`<span class="twisty"></span>`
        }
        <button aria-pressed=${key === this.path.join()} @click=${select}>
          <code>${node.name}</code>${node.object && node.object !== node.name ? html`<span class="tally">draws <bdi>${node.object}</bdi></span>` : nothing}
        </button>
      </div>
      ${from === undefined ? nothing : this.children(context, node, path, from < node.size ? from : 0)}
    </li>`;
  }

  private children(context: TabContext, node: TreeNode, path: Path, from: number): TemplateResult {
    const children =
      askScene(this.engineView, "node", { path, from, count: pageSize })?.children ?? [];
    const turnTo = (first: number) =>
      context.change(() => {
        if (first >= 0 && first < node.size) this.opened.set(path.join(), first);
      });
    const count = (value: number): string => value.toLocaleString("en");
    return html`<ul>
      ${children.map((child, i) => this.branch(context, child, [...path, from + i]))}
      ${
        node.size > pageSize
          ? html`<li class="pages">
              ${iconButton("previous", `Earlier children of ${node.name}`, turnTo(from - pageSize))}
              ${count(from + 1)}–${count(from + children.length)} of ${count(node.size)}
              ${iconButton("next", `Later children of ${node.name}`, turnTo(from + pageSize))}
            </li>`
          : nothing
      }
    </ul>`;
  }
}
