// The variables that are in scope at a step. Each can be painted over the object.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { hint, link } from "./parts";
import type { Shown, Variable } from "./questions";
import { valueText } from "./values";

const mostParts = 16;

export interface VariableActions {
  painted: string | undefined;
  togglePaint(name: string): void;
  /** Given where the inputs are varyings. */
  followVarying: ((name: string) => void) | undefined;
}

export function variableList(
  variables: Variable[],
  isVertex: boolean,
  act: VariableActions,
): TemplateResult {
  const part = (shown: Shown): TemplateResult =>
    html`<button class="variable" aria-pressed=${live(shown.name === act.painted)} title="Paint this ${shown.type} over the object" @click=${() => act.togglePaint(shown.name)}>
      <code>${shown.name}</code>${valueText(shown)}
    </button>`;
  const item = ({ name, storage, parts }: Variable): TemplateResult => {
    const isWritten = parts.some(({ value }) => value.some((each) => each !== null));
    const isVarying = storage === "input" && !name.startsWith("gl_") && isWritten;
    const source =
      isVarying && act.followVarying
        ? link(
            "from…",
            () => act.followVarying?.(name),
            `The line of the vertex shader that wrote ${name}`,
          )
        : nothing;
    const rest = parts.slice(mostParts);
    return html`<div class="in-scope"><div>
      ${parts.slice(0, mostParts).map(part)}
      ${rest.length > 0 ? html`<details class="varying"><summary><code>${rest.length} more of ${name}</code></summary>${rest.slice(0, 1024).map(part)}</details>` : nothing}
    </div>${source}</div>`;
  };
  const group = (title: string, kinds: Variable["storage"][], note?: string): unknown => {
    const members = variables.filter(({ storage }) => kinds.includes(storage));
    if (members.length === 0) return nothing;
    return html`<h3>${title}</h3>${note ? hint(note) : nothing}<div>${members.map(item)}</div>`;
  };
  return html`${group("Variables here", ["local", "global", "output"], "Choose one to paint it over the object, as it is at this line.")}
    ${group(isVertex ? "Attributes" : "Varyings", ["input"])}
    ${group("Uniforms and constants", ["uniform", "constant"])}`;
}
