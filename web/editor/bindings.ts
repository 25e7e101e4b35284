// What each input of the shaders is bound to, and the menus that change it.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Patch } from "../engine/layers";
import type { EditedObject, ShaderInput } from "../engine/messages";
import { icon } from "../panels/icons";

type Option = [value: string, label: string];

const builtinPictures = ["tile", "bricks", "grid", "facet"];

const roleLabels: Record<string, string> = {
  uv: "texture coordinates",
  "vertex-color": "vertex colour",
  color: "object's colour",
  theta: "rotation angles",
  time: "time in seconds",
  resolution: "size in pixels",
  pointer: "pointer in pixels",
};

function labelOf(role: string): string {
  const isMatrix = /^(model|view|projection|inverse)/.test(role);
  return roleLabels[role] ?? (isMatrix ? `${role} matrix` : role.replaceAll("-", " "));
}

function menu(
  input: ShaderInput,
  options: Option[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<select
    aria-label="What ${input.name} is bound to"
    @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}
  >
    ${options.map(([value, label]) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`)}
  </select>`;
}

export function bindingsPanel(
  object: EditedObject,
  own: Patch,
  pictures: string[],
  patch: (change: Patch) => void,
): TemplateResult {
  const roleMenu = (input: ShaderInput, unbound: string): TemplateResult | string => {
    if (input.inMesh) return "the mesh's own data";
    if (input.of) return `${labelOf(input.role)} of ${input.of}`;
    if (input.roles.length === 1) return unbound;
    const options = input.roles.map(
      (role): Option => [role, role === "none" ? unbound : labelOf(role)],
    );
    // A value that is set would overrule the binding.
    const unset = input.control ? { uniforms: { [input.name]: null } } : {};
    return menu(input, options, input.role, (role) =>
      patch({ bind: { [input.name]: role }, ...unset }),
    );
  };
  const pictureMenu = (input: ShaderInput): TemplateResult => {
    const chosen = own.textures?.[input.name] ?? "";
    const options: Option[] = [
      ["", Array.isArray(chosen) ? "your six pictures" : (input.of ?? "the scene's picture")],
      ...pictures.map((name): Option => [name, name]),
      ...builtinPictures.map((name): Option => [`glassbox:${name}.png`, name]),
    ];
    return menu(input, options, Array.isArray(chosen) ? "" : chosen, (file) =>
      patch({ texture: undefined, textures: { [input.name]: file || undefined } }),
    );
  };
  const row = (input: ShaderInput, kind: string, bound: unknown, lacking = false): TemplateResult =>
    html`<tr class=${lacking ? "lacking" : ""}>
      <th scope="row"><code>${input.name}</code></th>
      <td>${kind} ${input.type}</td>
      <td>${bound}</td>
    </tr>`;

  const lacks = (input: ShaderInput): boolean => input.role === "none" && !input.inMesh;
  const lacking = object.attributes.filter(lacks).length;
  return html`<details class="bindings" open>
    <summary>${icon("down")}<h3>Bindings</h3>${lacking > 0 ? html`<small>${lacking} without data</small>` : ""}</summary>
    <table>
      <thead><tr><th scope="col">Input</th><th scope="col">Type</th><th scope="col">Bound to</th></tr></thead>
      <tbody>
        ${object.attributes.map((input) => row(input, "attribute", roleMenu(input, "nothing, so 0"), lacks(input)))}
        ${object.uniforms.map((input) =>
          row(
            input,
            "",
            input.role === "texture" ? pictureMenu(input) : roleMenu(input, "its control"),
          ),
        )}
      </tbody>
    </table>
  </details>`;
}
