// What Glassbox supplied or repaired in an object's shaders. These are not faults, so they are quiet.
import { html, nothing } from "lit";
import type { ShaderNote, ShaderStage } from "../engine/messages";
import { withCode } from "../panels/highlight";
import { icon } from "../panels/icons";
import type { TextPlace } from "./marks";

type GoTo = (stage: ShaderStage, place: TextPlace) => void;

const titles = { vertex: "Vertex", fragment: "Fragment" };

function where(note: ShaderNote, goTo: GoTo): unknown {
  const { stage, line } = note;
  if (!stage) return nothing;
  return line > 0
    ? html`<button class="where" @click=${() => goTo(stage, note)}>${titles[stage]}, line ${line}:</button>`
    : html`<span class="where">${titles[stage]}:</span>`;
}

/** It goes below the uniforms' controls, which must not move when using one takes it away. */
export function guessNote(all: ShaderNote[]): unknown {
  const note = all.find(({ stage }) => !stage);
  return note ? html`<p class="guessed">${withCode(note.message)}</p>` : nothing;
}

/** For the line under the code, since the notes themselves may be below the window's edge. */
export function notesSummary(all: ShaderNote[], editor: Element): unknown {
  const count = all.filter(({ stage }) => stage).length;
  if (count === 0) return undefined;
  const show = (): void => {
    const notes = editor.querySelector<HTMLDetailsElement>(".notes");
    notes?.toggleAttribute("open", true);
    notes?.scrollIntoView({ block: "nearest" });
  };
  return html`Plain WebGL would need ${count === 1 ? "1 change" : `${count} changes`}.
    <button @click=${show}>${count === 1 ? "Show it" : "Show them"}</button>`;
}

export function notesPanel(all: ShaderNote[], goTo: GoTo): unknown {
  const notes = all.filter(({ stage }) => stage);
  if (notes.length === 0) return nothing;
  return html`<details class="notes" open>
    <summary>${icon("down")}<h3>What Glassbox did for you</h3><small>${notes.length}</small></summary>
    <ul>${notes.map((note) => html`<li>${where(note, goTo)} ${withCode(note.message)}</li>`)}</ul>
  </details>`;
}
