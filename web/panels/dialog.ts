import { html, render, type TemplateResult } from "lit";
import { iconButton } from "./icons";

/** Opens a modal dialog, which is removed when it closes. */
export function openDialog(
  parent: ParentNode,
  title: string,
  content: TemplateResult,
): HTMLDialogElement {
  const dialog = document.createElement("dialog");
  dialog.setAttribute("part", "dialog");
  dialog.setAttribute("aria-label", title);
  render(
    html`<div class="heading"><h2>${title}</h2>${iconButton("close", "Close", () => dialog.close())}</div>
      ${content}`,
    dialog,
  );
  dialog.addEventListener("close", () => dialog.remove());
  // The page behind a modal dialog should not hear its keys.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}
