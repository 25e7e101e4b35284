import { html, nothing, type TemplateResult } from "lit";
import type { Controller } from "../view/controller";
import { chooseFiles } from "../view/drop";
import type { Notice } from "../view/persistence";

function noticesOf(controller: Controller, editor: boolean, editorOpen: boolean): Notice[] {
  const { showing, refused, persistence, persistenceError } = controller;
  const { foreign, missing, base } = (refused ?? showing)?.work ?? {};
  const notices: Notice[] = [];
  if (foreign?.size) {
    notices.push([
      `This needs files from ${[...foreign].join(", ")}, which would see your IP address.`,
      ["Allow", () => controller.allow([...foreign])],
    ]);
  } else if (missing?.size && !base?.startsWith("http")) {
    notices.push([
      "You can drop the missing files here.",
      ["Choose files…", () => chooseFiles(controller.host)],
    ]);
  }
  if (persistenceError && editor)
    notices.push([`Your edits are not being kept: ${persistenceError}`]);
  return [...notices, ...(persistence?.notices({ editor, editorOpen }) ?? [])];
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
    ([text, ...buttons]) =>
      html`<p><span>${text}</span><span class="actions">${buttons.map(([label, act]) => html`<button part="button" @click=${act}>${label}</button>`)}</span></p>`,
  )}<input type="file" multiple hidden @change=${take} /></div>`;
}

export function progressBar({ loader: { progress } }: Controller): TemplateResult | typeof nothing {
  if (!progress) return nothing;
  const { label } = progress;
  return html`<div class="progress">${label}<progress aria-label=${label} value=${progress.fraction ?? nothing}></progress></div>`;
}
