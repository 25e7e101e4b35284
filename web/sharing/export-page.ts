// One HTML file with Glassbox, the scene and all its files inside.
import { loadScript, type Scripts } from "../lazy";
import type { Source } from "../loading/request";
import { panelsFor } from "../panels/tabs";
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

type Part = Exclude<keyof Scripts, "notices" | "scripts">;

/** All that any step may need, and not only the one that is showing. */
function scriptsFor(controller: Controller, panels: string, source: Source | undefined): Part[] {
  const { engineView, showing, program } = controller;
  const has = (panel: string): boolean => panels.includes(panel);
  const hasExercise =
    !!engineView?.description.exercise ||
    (has("text") && !!engineView?.description.lesson.steps.some(({ isExercise }) => isExercise));
  const hasLessons =
    source?.kind === "lesson" &&
    (hasExercise || !!engineView?.send("laterLessons").includes(source.id));
  const hasProgram =
    !!program || hasLessons || hasExercise || !!showing?.work.text?.includes('"program"');
  const needed: Record<Part, boolean> = {
    keep: true,
    // A model can be dropped on the exported page too.
    models: true,
    editor: has("editor"),
    // It also says why an edited object cannot be seen, and follows a program's calls.
    inspector: has("inspector") || has("editor") || hasProgram,
    text: has("text") || hasExercise,
    lessons: hasLessons,
    program: hasProgram,
    exercise: hasExercise,
    judge: hasExercise,
  };
  return (Object.keys(needed) as Part[]).filter((part) => needed[part]);
}

export async function exportPage(controller: Controller): Promise<string> {
  const { shared } = await pack(controller, { whole: true });
  const notices = await loadScript("notices");
  const description = controller.engineView?.description;
  const panels = [
    ...panelsFor(controller.host.getAttribute("panels"), !!description?.exercise),
  ].join(" ");
  const parts = scriptsFor(controller, panels, shared.source);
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
