import { html, render } from "lit";
import { guard } from "lit/directives/guard.js";
import { micromark } from "micromark";
import { highlight } from "./highlight";

function parse(text: string): DocumentFragment {
  const template = document.createElement("template");
  // micromark escapes raw HTML and drops links such as `javascript:`. Pictures are off as well,
  // because one would make the page contact another host.
  template.innerHTML = micromark(text, {
    extensions: [{ disable: { null: ["labelStartImage"] } }],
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

export function markdown(text: string): unknown {
  return guard([text], () => parse(text));
}
