import { html, nothing, type TemplateResult } from "lit";
import type { Controller } from "../view/controller";
import { chooseFiles } from "../view/drop";

type Notice = [text: string, action?: string, act?: () => void];

function noticesOf(controller: Controller, hasEditor: boolean): Notice[] {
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
  if (unkept) notices.push([unkept]);
  return notices;
}

/** What the user should know, or decide, that is not a fault in the scene. */
export function noticesPanel(controller: Controller, hasEditor: boolean): TemplateResult {
  const take = ({ target }: { target: HTMLInputElement }): void => {
    if (target.files?.length) controller.host.loadFiles(target.files).catch(() => {});
    target.value = "";
  };
  return html`<div class="notices" part="notices" aria-live="polite">${noticesOf(
    controller,
    hasEditor,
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
