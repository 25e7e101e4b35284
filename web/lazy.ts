// Rarely used parts are separate classic scripts beside glassbox.js, since a page opened from disk
// may not import a module.
import type { Inspector } from "./inspector/inspector";
import type { ModelReader } from "./models/models";
import type { ToolMaker } from "./panels/tools";
import type { KeeperMaker } from "./view/keeper";

interface Parts {
  models: ModelReader;
  editor: ToolMaker;
  inspector: Inspector;
  keep: KeeperMaker;
  /** The licences, for an exported page to carry. */
  notices: string;
  /** Each script that has run, as the function that the bundler wraps it in. */
  scripts: Record<string, () => void>;
}

declare function thisScript(): void;

// Each script has its own copy of this file, so they meet on a global.
const meetingPlace = globalThis as { [key: symbol]: Partial<Parts> | undefined };
const key = Symbol.for("glassbox.parts");
meetingPlace[key] ??= {};
const parts = meetingPlace[key];

const script = document.currentScript;
export const home = { folder: script instanceof HTMLScriptElement && script.src ? script.src : "" };

/** The address of a file that is shipped beside glassbox.js. */
export function shippedUrl(file: string): URL {
  return new URL(file, new URL(home.folder, document.baseURI));
}

export function provide<Name extends keyof Parts>(name: Name, part: Parts[Name]): void {
  parts[name] = part;
  offerSource(name);
}

/** An exported page needs the scripts' text, and a page opened from disk cannot fetch it. */
export function offerSource(name: string): void {
  parts.scripts = { [name]: thisScript, ...parts.scripts };
}

const loading = new Map<string, Promise<unknown>>();

export async function need<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
  const file = `glassbox-${name}.js`;
  if (!parts[name] && !loading.has(file)) loading.set(file, runScript(shippedUrl(file)));
  await loading.get(file);
  loading.delete(file);
  const part = parts[name];
  if (!part) throw new Error(`${file} could not be loaded. It belongs beside glassbox.js.`);
  return part;
}

function runScript(url: URL): Promise<unknown> {
  return new Promise((settle) => {
    const element = document.createElement("script");
    element.src = url.href;
    element.onload = element.onerror = settle;
    document.head.append(element);
    element.remove();
  });
}
