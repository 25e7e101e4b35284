// glassbox-lessons.js: the files of the built-in lessons that are not inside glassbox.js.
import files from "later-lesson-files";
import { registerScript } from "./lazy";

registerScript("lessons", files);
