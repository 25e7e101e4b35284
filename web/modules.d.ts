// What the bundler makes of files that are not TypeScript.

declare module "#engine" {
  const createEngine: (options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): object;
  }) => Promise<import("./engine/bridge").EngineModule>;
  export default createEngine;
}

declare module "#engine-wasm" {
  const gzipped: Uint8Array<ArrayBuffer>;
  export default gzipped;
}

declare module "*.css" {
  const text: string;
  export default text;
}
