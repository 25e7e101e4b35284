// A view's setProgram().
import { asSource, flattened, type Layer, type Layers } from "../engine/layers";
import { ViewError } from "../errors";
import type { Controller } from "../view/controller";
import { parse } from "./syntax";
import { approve } from "./trust";

function withoutProgram(layer: Layer): Layer {
  return flattened(layer, { program: undefined, dropped: undefined });
}

export function refuseSyntaxError(text: string, file: string): void {
  const { error } = parse(text);
  if (error) throw new ViewError([{ severity: "error", file, ...error }]);
}

export async function setProgram(controller: Controller, text: unknown): Promise<void> {
  const { editing } = controller;
  if (typeof text !== "string") throw ViewError.saying("setProgram() needs the text of a program.");
  refuseSyntaxError(text, "program");
  // The link's or the reader's program would hide the new one.
  const under = ({ page, link, reader }: Layers): Layers => ({
    page: { ...page, program: asSource(text) },
    link: withoutProgram(link),
    reader: withoutProgram(reader),
    goodLink: undefined,
    goodReader: undefined,
    mayHang: false,
  });
  ViewError.throwIfAny(await editing.check(under(editing.layers)));
  await editing.setPageLayers(under(editing.layers));
  // The page's own script has given it, whatever else came in a link.
  if (!editing.layers.reader.dropped) approve(controller);
  await controller.programSettled();
  ViewError.throwIfAny(controller.program?.faults ?? []);
}
