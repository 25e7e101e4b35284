// What the page and the engine say to each other. The other side is the table in
// src/glassbox/wasm/engine/messages.cpp. tests/browser/messages.test.mjs fails if the two differ.
import type { Diagnostic, LessonOutline, Stats } from "../api";
import type { Annotation, ControlValue, Description, Readout } from "./description";
import type { Amendment, Layer, Shaders } from "./layers";

export interface UniformControl {
  kind: "sliders" | "color" | "switch" | "matrix";
  value: number[];
  low: number;
  high: number;
  /** The scene makes it oscillate. */
  moves: boolean;
}

/** An attribute or a uniform. */
export interface ShaderInput {
  name: string;
  type: string;
  count: number;
  role: string;
  roles: string[];
  inMesh?: boolean;
  /** The camera or pass that it has its role of; or for a sampler, such as "pass:Map.depth". */
  of?: string;
  control?: UniformControl;
}

export interface EditedShader {
  file: string;
  text: string;
  /** Written by the engine to suit the other stage. */
  automatic: boolean;
}

export type ShaderStage = "vertex" | "fragment";

/** Something that Glassbox supplied or repaired, and plain WebGL would not. */
export interface ShaderNote {
  /** Null for the note on guessed uniforms. */
  stage: ShaderStage | null;
  /** 0 if it is about no one place. */
  line: number;
  column: number;
  /** Code is between backticks. */
  message: string;
}

export interface EditedObject {
  name: string;
  vertex: EditedShader;
  fragment: EditedShader;
  problems: Diagnostic[];
  notes: ShaderNote[];
  attributes: ShaderInput[];
  uniforms: ShaderInput[];
}

export type FileKind = "text" | "picture" | "model";

export interface FileProgress {
  wanted: { name: string; kind: FileKind }[];
  diagnostics: Diagnostic[];
}

export interface Progress extends FileProgress {
  /** The share that is done, if a long job has only paused. "resume" goes on with it. */
  pausedAt?: number;
}

/** The result of the last "setLayers". */
export interface Outcome {
  /** Whether the picture shows every patch. */
  drawn: boolean;
  /**
   * If it does not, the version of the reader's patches that it shows instead, where that is known.
   */
  workingPatches: Layer["objects"] | null;
  sceneTextFailed: boolean;
  /** Objects that the reader has a patch for, but that are not in the scene. */
  unplaced: string[];
}

/** A place in a scene's text where it names a file. */
export interface NamedFile {
  name: string;
  /** Null for a picture or a model. */
  text: string | null;
}

/** A size in the pixels that GL draws. */
export interface Pixels {
  pixelWidth: number;
  pixelHeight: number;
}

/** `width` and `height` are in CSS pixels. */
export interface Size extends Pixels {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Picked {
  name: string | null;
}

/** A lesson as a course file lists it. What the file leaves out is "". */
export interface CourseEntry {
  id: string;
  src: string;
  title: string;
  summary: string;
  heading: string;
}

export type None = Record<string, never>;

/** Each message's arguments, then its answer. */
export interface Messages {
  open: [{ lesson?: string; file?: string; step: string; seed: string }, Progress];
  supply: [
    {
      name: string;
      kind: FileKind | "failure";
      width?: number;
      height?: number;
    },
    null,
  ];
  resume: [None, Progress];
  close: [None, null];
  /** The built-in lessons whose files the engine has. */
  catalogue: [None, (LessonOutline & { id: string })[]];
  /** The ids of those that are in glassbox-lessons.js. */
  laterLessons: [None, string[]];
  addBuiltin: [{ path: string }, null];
  /** With no file, it is the built-in course. */
  course: [
    { file?: string },
    { title: string; summary: string; lessons: CourseEntry[]; diagnostics: Diagnostic[] },
  ];
  /** Only splits a lesson into its steps, so it needs none of the files that they name. */
  outline: [
    { lesson?: string; file?: string },
    { outline: LessonOutline; diagnostics: Diagnostic[] },
  ];

  setLayers: [{ layers: Layer[] }, Progress];
  check: [{ step: string; layers: Layer[] }, Progress];
  outcome: [None, Outcome];
  amendments: [
    (
      | { after: "control" | "typing" }
      | { after: "drop"; step: string; layers: Layer[]; files: string[] }
    ),
    Amendment[],
  ];
  starter: [Shaders, Pick<Layer, "scene" | "objects">];
  shaderStage: [None, ShaderStage | null];
  editing: [{ object: string }, { file: string; objects: string[]; object?: EditedObject }];
  /** Goes up whenever the user changes the scene. */
  editCount: [None, number];
  sceneText: [None, string];
  document: [None, object];
  /** For the judge to read. Null if the step has no exercise. */
  submission: [None, object | null];
  fileNames: [None, (string | NamedFile)[]];
  readable: [{ json: unknown }, string];

  describe: [None, Description];
  readouts: [None, Readout[]];
  annotations: [None, Annotation[]];
  stats: [None, Stats];
  time: [None, number];
  pick: [Point, string | null];
  /** web/inspector/scene.ts has the questions and their answers. */
  inspect: [{ about: string }, unknown];
  saveState: [None, object];
  restoreState: [None, Diagnostic[]];

  resize: [Size, null];
  step: [{ id: string }, Progress];
  play: [None, null];
  pause: [None, null];
  set: [{ name: string; value?: ControlValue | undefined }, null];
  showPrediction: [None, null];
  pointer: [
    Point & { phase: "down" | "move" | "up" | "cancel"; id: number; touch: boolean },
    Picked | null,
  ];
  overHandle: [Point & { touch: boolean }, boolean];
  key: [{ key: string }, { used: boolean; picked: Picked | null }];
  zoom: [{ factor: number }, null];
  zoomAt: [Point & { factor: number }, boolean];
}

export type Send = <Name extends keyof Messages>(
  name: Name,
  args?: Messages[Name][0],
  payload?: string | Uint8Array | Uint8ClampedArray,
) => Messages[Name][1];
