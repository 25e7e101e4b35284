// What the bundler makes of files that are not TypeScript.

declare module "#engine" {
  const createEngine: import("./engine/instantiate").Factory<
    import("./engine/bridge").EngineModule
  >;
  export default createEngine;
}

declare module "#engine-wasm" {
  const gzipped: Uint8Array<ArrayBuffer>;
  export default gzipped;
}

declare module "#inspector" {
  const createInspector: import("./engine/instantiate").Factory<
    import("./inspector/frame").InspectorModule
  >;
  export default createInspector;
}

declare module "#inspector-wasm" {
  const gzipped: Uint8Array<ArrayBuffer>;
  export default gzipped;
}

declare module "#judge" {
  const createJudge: import("./engine/instantiate").Factory<
    import("./engine/commands").CommandModule
  >;
  export default createJudge;
}

declare module "#judge-wasm" {
  const gzipped: Uint8Array<ArrayBuffer>;
  export default gzipped;
}

// tools/bundle.py writes these two.
declare module "later-lesson-outlines" {
  const outlines: Record<string, import("./api").LessonOutline>;
  export default outlines;
}

declare module "later-lesson-files" {
  const files: Record<string, string>;
  export default files;
}

declare module "#sandbox.txt" {
  const script: string;
  export default script;
}

declare module "*.css" {
  const text: string;
  export default text;
}
