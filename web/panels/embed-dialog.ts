import { html, nothing, type TemplateResult } from "lit";
import { shippedUrl } from "../lazy";
import { changedSteps, type Request } from "../loading/request";
import type { Controller } from "../view/controller";
import type { EngineView } from "../view/engine-view";
import { openDialog } from "./dialog";
import { type Snippets, snippetsFor } from "./snippets";
import { panelsFor } from "./tabs";

async function copy(event: Event): Promise<void> {
  const button = event.currentTarget as HTMLButtonElement;
  const box = button.closest(".snippet")?.querySelector("textarea") as HTMLTextAreaElement;
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    button.value = "Copied";
  } catch {
    button.value = "Press Ctrl+C";
  }
}

export function snippetBox(label: string, text: string): TemplateResult {
  return html`<div class="snippet">
    <label>${label}<textarea readonly rows="4" spellcheck="false" .value=${text}></textarea></label>
    <input type="button" part="button" value="Copy" @click=${copy} />
  </div>`;
}

/** Whether the address works only on this computer. */
export function isLocal({ protocol, hostname }: URL): boolean {
  return protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
}

function embedDialog({ element, iframe }: Snippets, leftOut: string[]): TemplateResult {
  const local = isLocal(shippedUrl(""));
  return html`<p>Either one shows this step as it is now, with its controls, camera and time.</p>
    ${leftOut.length > 0 ? html`<p><b>Too large for a snippet, and left out: ${leftOut.join(", ")}.</b> Under Share, save the scene file. Upload that, and name it in <code>src</code>.</p>` : nothing}
    ${snippetBox("For a page that may run scripts", element)}
    ${iframe ? snippetBox("For Canvas, Moodle and other pages that allow only an iframe", iframe) : nothing}
    ${
      local
        ? html`<p>These addresses work only on this computer. Upload the Glassbox folder to a web
            server and press Embed there, or change them by hand.</p>`
        : nothing
    }`;
}

/** A scene that is written into the snippet has to find its files from another page. */
function withFullAddresses(engineView: EngineView, request: Request): Request {
  const { source } = request;
  if (source?.kind !== "text") return request;
  const full = (name: string): string =>
    /^[a-z]+:/i.test(name) ? name : new URL(name, source.base).href;
  const text = engineView
    .send("fileNames", {}, source.text)
    .map((piece) => (typeof piece === "string" ? piece : JSON.stringify(full(piece.name))))
    .join("");
  return { ...request, source: { ...source, text } };
}

export async function openEmbed(controller: Controller, view: HTMLElement): Promise<void> {
  const { host, engineView, persistence, paused, tab } = controller;
  const request = controller.current();
  if (!request || !engineView) return;
  const panels = [
    ...panelsFor(host.getAttribute("panels"), !!engineView.description.exercise),
  ].join(" ");
  const thisStepOnly = !panels.includes("text");
  const plain =
    changedSteps(request, thisStepOnly).length === 0 && !request.link && !persistence?.showsDrop();
  const packed = plain ? undefined : await (await controller.loadPersistence()).link(thisStepOnly);
  const snippets = snippetsFor({
    request: plain ? withFullAddresses(engineView, request) : request,
    link: packed?.link,
    panels,
    tab,
    paused,
    title: engineView.description.lesson.title,
    height: Math.min(view.offsetHeight, 900),
  });
  openDialog(view, "Embed this view", embedDialog(snippets, packed?.leftOut ?? []));
}
