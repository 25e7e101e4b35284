import { html, nothing, type TemplateResult } from "lit";
import type { Controller } from "../view/controller";
import type { EngineView } from "../view/engine-view";
import { clockWords } from "./clock-words";
import { icon, iconButton } from "./icons";

export interface ToolbarActions {
  share(): void;
  embed(): void;
  help(): void;
  fullScreen(): void;
}

export function download(blob: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  // The browser reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function savePicture(controller: Controller, engineView: EngineView): Promise<void> {
  const source = controller.showing?.source;
  const name = [source?.kind === "lesson" ? source.id : "glassbox", controller.step]
    .filter(Boolean)
    .join("-");
  const png = await controller.picture.toPng(engineView.snapshot());
  if (png) download(png, `${name}.png`);
}

function clockButtons(controller: Controller, { description }: EngineView): TemplateResult {
  const { paused } = description;
  const { stop, start, note } = clockWords(description);
  const toggle = (): void => {
    controller.paused = !paused;
  };
  return html`<button class="clock" part="button" title=${note ?? nothing} @click=${toggle}>
      ${icon(paused ? "play" : "pause")}${paused ? start : stop}
    </button>
    ${iconButton("frame", "Forward one frame", () => controller.seek(controller.time + 1 / 60))}`;
}

/** What every view can do, whatever its scene. */
export function toolbar(
  controller: Controller,
  engineView: EngineView,
  actions: ToolbarActions,
): TemplateResult {
  const { animated, navigable } = engineView.description;
  const zoom = (factor: number) => () => engineView.sendAndRefresh("zoom", { factor });
  return html`<div class="toolbar" part="toolbar">
    ${animated ? clockButtons(controller, engineView) : nothing}
    ${iconButton("reset", "Reset", () => controller.startStep(controller.step))}
    ${navigable ? [iconButton("minus", "Zoom out", zoom(0.5)), iconButton("plus", "Zoom in", zoom(2))] : nothing}
    <span class="spacer"></span>
    ${iconButton("help", "Mouse and keys", actions.help)}
    ${iconButton("save", "Save the picture as a PNG", () => savePicture(controller, engineView))}
    ${iconButton("link", "Share", actions.share)}
    ${iconButton("embed", "Embed", actions.embed)}
    ${iconButton("expand", "Full screen", actions.fullScreen)}
  </div>`;
}
