import type { Size } from "../engine/messages";
import type { Frame, InspectorModule } from "./frame";
import type { Camera } from "./scene";

/** A picture at one moment. Each part is taken when it is first asked for. */
export interface Still {
  readonly time: number;
  readonly camera: Camera;
  /** Null while the GL context is lost. */
  capture(): Frame | null;
  /** As the GPU drew it. Undefined if it did not keep that. */
  snapshot(): ImageData | undefined;
  /** What a person sees of such pixels, where the page shows through them. */
  onPage(pixels: ImageData): ImageData;
}

export interface StillSource {
  readonly size: Size;
  readonly moving: boolean;
  still(module: InspectorModule): Still;
}
