// Which lessons are built in, as the build reads it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./server.mjs";

const idsIn = (file) => readFileSync(join(root, "assets/lessons", file), "utf8").match(/\S+/g);

export const allLessonIds = idsIn("order.txt");
/** Those inside glassbox.js. */
export const firstLessonIds = idsIn("first.txt");
/** Those in glassbox-lessons.js. */
export const laterLessonIds = allLessonIds.filter((id) => !firstLessonIds.includes(id));
