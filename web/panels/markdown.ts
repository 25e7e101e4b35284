// Lesson text. Plain Markdown is read here; glassbox-text.js is loaded for anything more.
import { html, render } from "lit";
import { guard } from "lit/directives/guard.js";
import { micromark, type Options } from "micromark";
import type { Description } from "../engine/description";
import { loadScript } from "../lazy";
import type { SceneParts, TextScript } from "../text/script";
import { mayHaveFormula, tableRulePattern } from "../text/syntax";
import { highlight } from "./highlight";

function parse(text: string, more: Options = {}): DocumentFragment {
  const template = document.createElement("template");
  // micromark escapes raw HTML and drops links such as `javascript:`. Pictures are off as well,
  // because one would make the page contact another host.
  template.innerHTML = micromark(text, {
    ...more,
    extensions: [{ disable: { null: ["labelStartImage"] } }, ...(more.extensions ?? [])],
  });
  const content = document.importNode(template.content, true);
  for (const link of content.querySelectorAll("a"))
    Object.assign(link, { target: "_blank", rel: "noreferrer" });
  for (const code of content.querySelectorAll<HTMLElement>("pre > code")) {
    if (code.className === "language-formula") {
      code.parentElement?.classList.add("formula");
      continue;
    }
    const pieces = highlight(code.textContent ?? "");
    code.replaceChildren();
    render(html`${pieces}`, code);
  }
  return content;
}

/** `plain` is the text as `parse` reads it, which tells what is only an example in a piece of code. */
function needsTypesetting(text: string, plain: DocumentFragment, scene: SceneParts): boolean {
  const copy = plain.cloneNode(true) as DocumentFragment;
  for (const code of copy.querySelectorAll("code")) code.remove();
  const words = copy.textContent ?? "";
  return (
    (words.includes("$") && mayHaveFormula(text)) ||
    tableRulePattern.test(words) ||
    (words.includes("!") && scene.pictures.size > 0) ||
    // The address of a `color:` link has been dropped.
    !!plain.querySelector('.language-math, a[href=""]')
  );
}

/** Once it has loaded, every view sets its text with no wait. */
let script: TextScript | undefined;

/** Sets the text of one view. */
export class Typesetter {
  /** Settles once the text that has been asked for is set, or is known to stay plain. */
  settled: Promise<void> = Promise.resolve();
  private status: "unused" | "loading" | "failed" | "used" = "unused";
  private scene: SceneParts = { colors: {}, pictures: new Map() };

  constructor(
    private readonly root: ShadowRoot,
    private readonly onLoad: () => void,
  ) {}

  /** Call before each render. `files` has the scene's pictures among them. */
  setScene({ colors, pictures }: Description, files: Map<string, Blob>): void {
    // While the next scene loads, `files` may be emptied under the one that is still showing.
    const blobs = pictures.map((name) => [name, files.get(name) ?? this.scene.pictures.get(name)]);
    this.scene = {
      colors,
      pictures: new Map(blobs.filter(([, blob]) => blob) as [string, Blob][]),
    };
  }

  /** Call after each render. */
  paint(): void {
    if (this.status === "used") script?.paint(this.root, this.scene);
  }

  markdown(text: string): unknown {
    return this.guarded(text, () => {
      const plain = parse(text);
      if (!needsTypesetting(text, plain, this.scene)) return plain;
      return this.use()?.prose(text, this.scene, parse) ?? this.standIn(plain);
    });
  }

  /** For a few words that may hold a formula, but are not Markdown. */
  phrase(text: string): unknown {
    if (!mayHaveFormula(text)) return text;
    return this.guarded(
      text,
      () => html`<span>${this.use()?.phrase(text, this.scene) ?? this.standIn(text)}</span>`,
    );
  }

  private guarded(text: string, set: () => unknown): unknown {
    const { colors, pictures } = this.scene;
    const names = JSON.stringify(Object.keys(colors));
    return guard([text, script, this.status === "failed", names, ...pictures.values()], set);
  }

  private standIn(content: DocumentFragment | string): unknown {
    return html`<div class="untypeset ${this.status}">${content}</div>`;
  }

  private use(): TextScript | undefined {
    if (script) this.status = "used";
    else if (this.status === "unused") this.settled = this.load();
    return script;
  }

  private async load(): Promise<void> {
    this.status = "loading";
    try {
      script = await loadScript("text");
    } catch {
      this.status = "failed";
    }
    this.onLoad();
  }
}
