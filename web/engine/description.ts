// What the engine says of a view, for the panels to show. The other side is src/glassbox/wasm/engine/describe.cpp.
import type { Diagnostic, LessonOutline } from "../api";

export type Color = [red: number, green: number, blue: number, opacity: number];

export type Control = { name: string } & (
  | {
      type: "slider";
      value: number;
      shown: string;
      low: number;
      high: number;
      step: number;
      logarithmic: boolean;
    }
  | { type: "scrubber"; value: number; high: number }
  | { type: "switch"; value: boolean }
  | { type: "choice"; value: string | null; options: string[] }
  | { type: "color"; value: string }
  | { type: "order"; value: string[] }
  | { type: "point"; value: number[]; color: Color; isChosen: boolean }
  | { type: "direction"; value: number[]; color: Color; isChosen: boolean }
  | { type: "button"; value: boolean | null; key: string }
);

export type ControlValue = number | boolean | string | string[];

export interface Prediction {
  question: string;
  options: string[];
  answer: string;
  because: string;
  canShow: boolean;
}

export interface Listing {
  title: string;
  language: string;
  lines: string[];
  changed: boolean[];
}

export interface ExerciseDescription {
  task: string;
  hints: string[];
  /** False if it was typed into the scene, and so is not what the step is ticked off for. */
  isStepsOwn: boolean;
  /** Where the editor is to open: "vertex", "fragment", "program" or "scene", and whose. */
  file: string;
  object: string;
}

export interface Description {
  lesson: LessonOutline;
  step: number;
  /** The step that a view shows when none is asked for. */
  opensOn: number;
  text: string;
  exercise: ExerciseDescription | null;
  /** What the text and the prediction refer to: colours by name, and the pictures that loaded. */
  colors: Record<string, Color>;
  pictures: string[];
  prediction: Prediction | null;
  controls: Control[];
  listings: Listing[];
  /** JavaScript that draws the picture in place of the engine. */
  program: { file: string; text: string } | null;
  diagnostics: Diagnostic[];
  description: string;
  background: Color;
  label: string;
  navigable: boolean;
  /** For the help: whether there are objects to pick, bodies to pick, vertices to drag, and controls to drag. */
  hasObjects: boolean;
  hasBodies: boolean;
  hasHandles: boolean;
  hasKnobs: boolean;
  followsPointer: boolean;
  /** A GPU is reset when a draw call does not end, and only a shader with a loop can do that. */
  hasShaderLoop: boolean;
  /** The frame after the next will differ from it, even if the clock stands still. */
  needsAnotherFrame: boolean;
  hasReadouts: boolean;
  /** Whether it has any motion, and whether any is running now. */
  animated: boolean;
  moves: boolean;
  paused: boolean;
}

export interface Readout {
  name: string;
  style: "grid" | "matrix" | "lines";
  header: string[];
  rows: string[][];
  marked: number;
  note: string;
  /** Those of the things in the picture that its rows, or its columns, are about. */
  rowColors: Color[];
  columnColors: Color[];
}

export interface Annotation {
  style: "label" | "badge" | "caption" | "ring" | "knob";
  x: number;
  y: number;
  text: string;
  color: Color;
  radius: number;
  /** Of its letters. */
  size: number;
}
