// Lays out the boxes of GL's state. src/glassbox/diagnose/state_boxes.cpp says what is in them.
import { html, nothing, type TemplateResult } from "lit";
import type { StateBox, StateCell, StateDiagram } from "../inspector/questions";

const attributeColors = 6;

/** From "Buffer 1" to the variable that the program keeps it in, or to "" if that is not plain. */
type Variables = Map<string, string>;

function variablesIn({ objects }: StateDiagram, text: string): Variables {
  const lines = text.split("\n");
  const named = objects.map(({ title, line }) => {
    const [, name = ""] = /([\w$.]+)\s*=\s*[\w$.]+\.create\w+\(/.exec(lines[line - 1] ?? "") ?? [];
    return [title, name] as const;
  });
  // A helper function gives every object that it makes the same name.
  const isShared = (name: string): boolean => named.filter((each) => each[1] === name).length > 1;
  return new Map(named.map(([title, name]) => [title, isShared(name) ? "" : name]));
}

function cell({ text, attribute, isChanged, isRead }: StateCell, variables: Variables): unknown {
  const classes = [
    attribute !== null && `attribute-${attribute % attributeColors}`,
    isRead && "is-read",
    text.includes("\t") && "rows",
    /^(none|no$|not set|empty|off,)/.test(text) && "unset",
  ];
  const shown = variables.has(text)
    ? html`<span class="object">${variables.get(text) || text}</span>`
    : text.includes("\t")
      ? text
          .split("\n")
          .map((row) => html`<span>${row.split("\t").map((each) => html`<i>${each}</i>`)}</span>`)
      : text;
  return html`<td class=${classes.filter(Boolean).join(" ")}>${isChanged ? html`<mark>${shown}</mark>` : shown}</td>`;
}

function box(
  { kind, title, note, header, rows, isChanged }: StateBox,
  variables: Variables,
): unknown {
  const variable = variables.get(title);
  const name = variable
    ? html`${title.replace(/ \d+$/, "")} <span class="object">${variable}</span>`
    : variables.has(title)
      ? html`<span class="object">${title}</span>`
      : title;
  return html`<div class="box of-${kind}">
    <p><b>${name}</b> <small>${isChanged && note ? html`<mark>${note}</mark>` : note}</small></p>
    <table>
      ${header.length > 0 ? html`<tr>${header.map((each) => (each ? html`<th>${each}</th>` : html`<td></td>`))}</tr>` : nothing}
      ${rows.map((row) => html`<tr>${row.map((each) => cell(each, variables))}</tr>`)}
    </table>
  </div>`;
}

/** A box keeps to its column, so that it stays put as others come. */
export function stateBoxes(diagram: StateDiagram, text: string): TemplateResult {
  const variables = variablesIn(diagram, text);
  const group = (name: string, ...kinds: string[]): unknown => {
    const boxes = kinds.flatMap((kind) => diagram.boxes.filter((each) => each.kind === kind));
    return boxes.length > 0
      ? html`<div class=${name}>${boxes.map((each) => box(each, variables))}</div>`
      : nothing;
  };
  return html`<div class="columns">
      ${group("column", "bindings", "buffer")}${group("column", "program", "shaders")}
    </div>
    ${group("wide", "attributes")}${group("wide", "textures")}${group("wide", "settings")}`;
}
