import { html, nothing, type TemplateResult } from "lit";
import { hasErrors, reasonOf } from "../errors";
import { shippedUrl } from "../lazy";
import { openDialog } from "../panels/dialog";
import { isLocal, snippetBox } from "../panels/embed-dialog";
import { download } from "../panels/toolbar";
import type { Controller } from "../view/controller";
import { exportPage, exportProgram } from "./export-page";
import { exportScene } from "./export-scene";
import { writeLink } from "./link";
import { holdsLastGood, pack } from "./sharing";

/** Beyond this, some mail and chat programs cut a link short. */
const comfortableLength = 4000;

function open(controller: Controller, title: string, content: TemplateResult): void {
  const parent = controller.host.shadowRoot?.querySelector(".view");
  if (parent) openDialog(parent, title, content);
}

function fileName({ showing, step, engineView }: Controller): string {
  const source = showing?.source;
  const title = engineView?.description.lesson.title.slice(0, 60).toLowerCase() || "scene";
  const name = [source?.kind === "lesson" ? source.id : title, step].filter(Boolean).join("-");
  return name.replace(/[^\p{L}\p{N}-]+/gu, "-");
}

/** What an author would not expect of a link or an export, and should know before they send it. */
function caveats(controller: Controller, onOtherSteps: string[]): unknown {
  const request = controller.current();
  const lines = [
    onOtherSteps.length > 0 &&
      `Left out: ${onOtherSteps.join(", ")}. A link or a file holds one scene, so share each from its own step.`,
    request &&
      holdsLastGood(request) &&
      "An edit has an error, so its last working version goes too, for the picture to show.",
  ].filter(Boolean);
  return lines.length > 0 ? html`<p><b>${lines.join(" ")}</b></p>` : nothing;
}

function exportChoices(controller: Controller): TemplateResult {
  const saver =
    (make: typeof exportScene, ending: string, type: string) => async (event: Event) => {
      const status = (event.target as Element).closest("dialog")?.querySelector("[role=status]");
      try {
        download(new Blob([await make(controller)], { type }), `${fileName(controller)}.${ending}`);
      } catch (cause) {
        status?.replaceChildren(reasonOf(cause));
      }
    };
  const plain = html`<dt><button part="button" @click=${saver(exportProgram, "html", "text/html")}>Save as plain WebGL</button></dt>
    <dd>One page with a canvas and your program, and no Glassbox. Start your own work from it.</dd>`;
  return html`<dl>
      ${controller.engineView?.description.program ? plain : nothing}
      <dt><button part="button" @click=${saver(exportPage, "html", "text/html")}>Save as HTML</button></dt>
      <dd>One page with Glassbox, every step's edits and every file inside. It opens with no network.</dd>
      <dt><button part="button" @click=${saver(exportScene, "json", "application/json")}>Save scene file</button></dt>
      <dd>This step with its shaders and files, to drop on a view or to name in <code>src</code>.
        ${hasErrors(controller.engineView?.description.diagnostics ?? []) ? html`<b>It will have the error too, and a view refuses such a file when it is dropped.</b>` : nothing}</dd>
    </dl>
    <p role="status"></p>`;
}

export function openExport(controller: Controller, onOtherSteps: string[]): void {
  open(
    controller,
    "Export",
    html`${caveats(controller, onOtherSteps)}${exportChoices(controller)}`,
  );
}

export async function openShare(controller: Controller, onOtherSteps: string[]): Promise<void> {
  // An exported page has no site beside it for a link to lead to.
  if (controller.host.hasAttribute("data-exported")) return openExport(controller, onOtherSteps);
  const { shared, leftOut } = await pack(controller);
  const address = shippedUrl("index.html");
  // On a course's site, the link leads back into that course.
  const course = new URLSearchParams(location.search).get("course");
  if (
    course &&
    [address.pathname, address.pathname.replace(/index\.html$/, "")].includes(location.pathname)
  )
    address.searchParams.set("course", course);
  address.hash = `share=${await writeLink(shared)}`;
  const { href } = address;
  const warnings = [
    leftOut.length > 0 && `Too large for a link, and left out: ${leftOut.join(", ")}.`,
    href.length > comfortableLength && "The link is long, and some programs will cut it short.",
    isLocal(address) && "This address works only on this computer.",
  ].filter(Boolean);
  open(
    controller,
    "Share this view",
    html`<p>The link opens this step with its controls, camera and time, and holds your edits to every step. Nothing is uploaded.</p>
      ${caveats(controller, onOtherSteps)}
      ${snippetBox("Link", href)}
      ${warnings.length > 0 ? html`<p>${warnings.join(" ")} An exported file has no such limits.</p>` : nothing}
      <h3>Or export it</h3>
      ${exportChoices(controller)}`,
  );
}
