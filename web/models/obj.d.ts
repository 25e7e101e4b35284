// What the build makes of src/glassbox/wasm/obj. package.json maps these names to the files.

declare module "#obj" {
  export interface Reader {
    HEAPU8: Uint8Array<ArrayBuffer>;
    _largestText(): number;
    _resizeBuffer(size: number): void;
    _bufferStart(): number;
    _bufferSize(): number;
    _readModel(): 0 | 1;
    _listLibraries(): void;
    _addLibrary(): void;
    _listPictures(): void;
    _addPicture(): void;
    _skipFile(): void;
    _packModel(): void;
  }

  export default function createReader(settings: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): object;
  }): Promise<Reader>;
}

declare module "#obj-wasm" {
  const gzipped: Uint8Array<ArrayBuffer>;
  export default gzipped;
}
