// Rarely used parts are separate classic scripts beside glassbox.js, since a page opened from disk
// may not import a module.

/**
 * What each script gives, by its name: "editor" is glassbox-editor.js. The file that uses a script
 * adds a line to this with `declare module`, so that this file depends on none of them.
 */
export interface Scripts {
  /** The licences, for an exported page to carry. */
  notices: string;
  /** The source of each script that has run: the function that the bundler wraps it in. */
  scripts: Record<string, () => void>;
}

declare function thisScript(): void;

// Each script has its own copy of this file, so what they share is kept on a global.
const globals = globalThis as { [key: symbol]: Partial<Scripts> | undefined };
const key = Symbol.for("glassbox.parts");
globals[key] ??= {};
const registered = globals[key];

const script = document.currentScript;
export const shipped = {
  folder: script instanceof HTMLScriptElement && script.src ? script.src : "",
  /** A page whose content security policy goes by a nonce wants it on the other scripts too. */
  nonce: script?.nonce ?? "",
};

/** The address of a file that is shipped beside glassbox.js. */
export function shippedUrl(file: string): URL {
  return new URL(file, new URL(shipped.folder, document.baseURI));
}

export function registerScript<Name extends keyof Scripts>(name: Name, part: Scripts[Name]): void {
  registered[name] = part;
  registerSource(name);
}

/** An exported page needs the scripts' text, and a page opened from disk cannot fetch it. */
export function registerSource(name: string): void {
  registered.scripts = { [name]: thisScript, ...registered.scripts };
}

const loading = new Map<string, Promise<unknown>>();

export async function loadScript<Name extends keyof Scripts>(name: Name): Promise<Scripts[Name]> {
  const file = `glassbox-${name}.js`;
  if (!registered[name] && !loading.has(file)) loading.set(file, runScript(shippedUrl(file)));
  await loading.get(file);
  loading.delete(file);
  const part = registered[name];
  if (!part) throw new Error(`${file} could not be loaded. It belongs beside glassbox.js.`);
  return part;
}

function runScript(url: URL): Promise<unknown> {
  return new Promise((settle) => {
    const element = document.createElement("script");
    // Temml has letters in its patterns that the page's own encoding could misread.
    element.setAttribute("charset", "utf-8");
    element.nonce = shipped.nonce;
    element.src = url.href;
    // It stays in the page until then, where nothing can collect it and its listeners.
    element.onload = element.onerror = () => settle(element.remove());
    document.head.append(element);
  });
}
