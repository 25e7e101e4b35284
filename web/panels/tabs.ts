import { html, nothing, type TemplateResult } from "lit";

const titles = { text: "Lesson", editor: "Edit", inspector: "Inspect" };

/** The panels that share the place beside the picture. */
export type Side = keyof typeof titles;

/** An exercise is done in the editor, and may lead from there to Step. */
export function panelsFor(attribute: string | null, isExercise: boolean): Set<string> {
  const panels = new Set(
    (attribute ?? (isExercise ? "controls editor" : "controls")).split(/[\s,]+/),
  );
  return isExercise && panels.has("editor") ? panels.add("inspector") : panels;
}

export function sidesAmong(panels: Set<string>): Side[] {
  return (Object.keys(titles) as Side[]).filter((side) => panels.has(side));
}

export function tabs(
  sides: Side[],
  open: Side,
  choose: (side: Side) => void,
  content: unknown,
  edited: boolean,
): TemplateResult {
  if (sides.length === 1) return html`<div class="side">${content}</div>`;
  const onKey = (event: KeyboardEvent): void => {
    const offset = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!offset) return;
    event.stopPropagation();
    const list = event.currentTarget as HTMLElement;
    const next = list.children[
      (sides.indexOf(open) + offset + sides.length) % sides.length
    ] as HTMLElement;
    next.focus();
    next.click();
  };
  return html`<div class="side">
    <div class="tabs" part="tabs" role="tablist" @keydown=${onKey}>
      ${sides.map(
        (side) =>
          html`<button role="tab" class=${edited && side === "editor" ? "edited" : ""} title=${edited && side === "editor" ? "This step has your edits" : nothing} aria-selected=${side === open} tabindex=${side === open ? 0 : -1} @click=${() => choose(side)}>${titles[side]}</button>`,
      )}
    </div>
    <div role="tabpanel" aria-label=${titles[open]}>${content}</div>
  </div>`;
}
