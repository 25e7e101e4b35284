import type { NamedFile } from "../engine/messages";
import type { EngineView } from "../view/engine-view";

/**
 * A scene's text, with something else wherever it names a file. `replace` gives a name, or the lines
 * of the file itself. Comments and layout stay as they were.
 */
export async function withFilesReplaced(
  engineView: EngineView,
  text: string,
  replace: (file: NamedFile) => string | string[] | Promise<string | string[]>,
): Promise<string> {
  const pieces: string[] = [];
  let indent = "";
  for (const piece of engineView.send("fileNames", {}, text)) {
    if (typeof piece === "string") {
      const lastLine = piece.lastIndexOf("\n");
      if (lastLine >= 0) indent = /^[ \t]*/.exec(piece.slice(lastLine + 1))?.[0] ?? "";
      pieces.push(piece);
    } else {
      const written = JSON.stringify(await replace(piece), null, 2);
      pieces.push(written.replaceAll("\n", `\n${indent}`));
    }
  }
  return pieces.join("");
}
