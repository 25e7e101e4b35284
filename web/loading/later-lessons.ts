// Only the first lessons are inside the engine. It is given the files of the rest on first use.
import { Engine } from "../engine/engine";
import { loadScript } from "../lazy";

declare module "../lazy" {
  interface Scripts {
    /** The text of each file, by its path from the top of the project. */
    lessons: Record<string, string>;
  }
}

let given: Record<string, string> | undefined;

export async function loadLaterLessons(): Promise<void> {
  const [files, { bridge }] = await Promise.all([loadScript("lessons"), Engine.shared()]);
  if (given) return;
  const send = bridge.sender(0);
  for (const [path, text] of Object.entries(files)) send("addBuiltin", { path }, text);
  given = files;
}

/** The engine cannot read a lesson's model by itself, so it asks for that as for anyone's. */
export function laterLessonFile(name: string): Blob | undefined {
  const text = given?.[`assets/lessons/${name}`];
  return text === undefined ? undefined : new Blob([text]);
}
