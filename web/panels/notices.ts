import { html, nothing, type TemplateResult } from "lit";
import type { Controller } from "../view/controller";
import { chooseFiles } from "../view/drop";

type Notice = [text: string, action?: string, act?: () => void];

function noticesOf(controller: Controller, hasEditor: boolean, editorOpen: boolean): Notice[] {
  const { showing, refused, unkept } = controller;
  const { foreign, missing, base } = (refused ?? showing)?.work ?? {};
  const standIn = (showing ?? refused)?.work.standIn;
  const notices: Notice[] = [];
  if (foreign?.size) {
    notices.push([
      `This needs files from ${[...foreign].join(", ")}, which would see your IP address.`,
      "Allow",
      () => controller.allow([...foreign]),
    ]);
  } else if (missing?.size && !base?.startsWith("http")) {
    notices.push([
      "You can drop the missing files here.",
      "Choose files…",
      () => chooseFiles(controller.host),
    ]);
  }
  const back = standIn?.text ? standIn : hasEditor ? undefined : controller.keeper?.wayBack();
  if (back) notices.push([back.text, "Back to the original", back.back]);
  // Otherwise a change to the scene's own file would seem to have been ignored.
  if (hasEditor && !editorOpen && controller.editing.own.scene !== undefined) {
    notices.push([
      "Showing your edited scene, in place of the page's. Under Edit, you can reset it.",
    ]);
  }
  if (unkept) notices.push([unkept]);
  return notices;
}

/** What the user should know, or decide, that is not a fault in the scene. */
export function noticesPanel(
  controller: Controller,
  hasEditor: boolean,
  editorOpen: boolean,
): TemplateResult {
  const take = ({ target }: { target: HTMLInputElement }): void => {
    if (target.files?.length) controller.host.loadFiles(target.files).catch(() => {});
    target.value = "";
  };
  return html`<div class="notices" part="notices" aria-live="polite">${noticesOf(
    controller,
    hasEditor,
    editorOpen,
  ).map(
    ([text, action, act]) =>
      html`<p><span>${text}</span>${action ? html`<button part="button" @click=${act}>${action}</button>` : nothing}</p>`,
  )}<input type="file" multiple hidden @change=${take} /></div>`;
}

export function progressBar({ progress }: Controller): TemplateResult | typeof nothing {
  if (!progress) return nothing;
  const label = `Loading ${progress.name}…`;
  return html`<div class="progress">${label}<progress aria-label=${label} value=${progress.fraction ?? nothing}></progress></div>`;
}
