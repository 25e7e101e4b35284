// One HTML file with Glassbox, the scene and all its files inside.
import { loadScript } from "../lazy";
import type { Controller } from "../view/controller";
import { writeLink } from "./link";
import { pack } from "./sharing";

function escapeText(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/**
 * Escapes what would end the tag early. It occurs only in strings and patterns, where the escape
 * means the same.
 */
function scriptTag(code: string): string {
  return `<script>${code.replace(/<(?=!--|\/script)/gi, "\\x3C")}</script>`;
}

/** A page with the view's program and nothing of Glassbox. */
export async function exportProgram({ engineView }: Controller): Promise<string> {
  const { program, lesson, background = [] } = engineView?.description ?? {};
  if (!program) throw new Error("There is no program to export.");
  return (await loadScript("program")).plainPage(
    program.text,
    lesson?.title || "WebGL",
    background,
  );
}

export async function exportPage(controller: Controller): Promise<string> {
  const { shared } = await pack(controller, { whole: true });
  const notices = await loadScript("notices");
  const panels = controller.host.getAttribute("panels") ?? "controls";
  // The editor's "Why can't I see it?" comes from the inspector.
  const tools = (["editor", "inspector"] as const).filter(
    (name) => panels.includes(name) || panels.includes("editor"),
  );
  // Any step may have a formula or a table, and not only the one that is showing.
  const text = panels.includes("text") ? (["text"] as const) : [];
  const { source } = shared;
  const later = controller.engineView?.send("laterLessons") ?? [];
  const lessons =
    source?.kind === "lesson" && later.includes(source.id) ? (["lessons"] as const) : [];
  // Any step may have a program, and the inspector is what follows its calls.
  const hasProgram =
    controller.program ||
    lessons.length > 0 ||
    controller.showing?.work.text?.includes('"program"');
  const program = hasProgram ? (["program", "inspector"] as const) : [];
  // The model reader is always in, since a model can be dropped on the exported page too.
  const parts = [
    ...new Set(["keep", "models", ...tools, ...text, ...lessons, ...program] as const),
  ];
  await Promise.all(parts.map(loadScript));
  const scripts = await loadScript("scripts");
  const title = controller.engineView?.description.lesson.title || "Glassbox";

  // All that came from the user, apart from the title, is inside the link, as Base64.
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(title)}</title>
<style>
  :root { color-scheme: light dark; font-family: system-ui, sans-serif; }
  body { max-width: ${/text|editor|inspector/.test(panels) ? 80 : 50}rem; margin: 1rem auto; padding: 0 0.5rem; }
  details { margin: 1rem; font-size: 0.8125rem; }
  pre { white-space: pre-wrap; overflow-wrap: anywhere; }
</style>
<main>
<glassbox-view data-exported panels="${escapeText(panels)}" link="${await writeLink(shared)}"></glassbox-view>
<noscript>This figure needs JavaScript.</noscript>
<details><summary>Made with Glassbox. Licences</summary><pre id="notices">${escapeText(notices)}</pre></details>
</main>
${[...parts, "glassbox"].map((name) => scriptTag(`(${scripts[name]})();`)).join("\n")}
${scriptTag('globalThis[Symbol.for("glassbox.parts")].notices = document.getElementById("notices").textContent;')}
</html>
`;
}
