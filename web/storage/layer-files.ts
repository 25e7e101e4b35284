// The files that a layer names.
import type { Layer, Patch } from "../engine/layers";
import { baseName, type Work } from "../loading/work";

/** A test of whether any of the layers names a file, whatever its folder or case. */
export function namedIn(layers: (Layer | undefined)[]): (name: string) => boolean {
  const texts = layers.flatMap((layer) => [layer?.scene, JSON.stringify(layer?.objects)]);
  const text = texts.join("\n").normalize().toLowerCase();
  return (name) => {
    const ending = JSON.stringify(baseName(name)).slice(1);
    return ['"', "/", "\\"].some((before) => text.includes(before + ending));
  };
}

/** The engine keeps each file by its name, so a second file of one name needs another. */
export function unusedName({ used, localFiles }: Work, name: string): string {
  const taken = new Set([...used.keys(), ...localFiles.keys()].map(baseName));
  let unused = name;
  for (let copy = 2; taken.has(baseName(unused)); copy++)
    unused = name.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
  return unused;
}

/** A picture whose new name is `undefined` is taken off its objects. */
export function withPicturesRenamed(layer: Layer, names: Map<string, string | undefined>): Layer {
  if (names.size === 0 || !layer.objects) return layer;
  const renamed = (name: string): string | undefined => (names.has(name) ? names.get(name) : name);
  const change = ({ texture, textures = {}, ...rest }: Patch): Patch => {
    const samplers = Object.entries(textures ?? {}).flatMap(([sampler, old]) => {
      const now = [old].flat().map((name) => name && renamed(name));
      return now.includes(undefined) ? [] : [[sampler, Array.isArray(old) ? now : now[0]]];
    });
    const picture = texture && renamed(texture);
    return {
      ...rest,
      ...(picture !== undefined && { texture: picture }),
      ...(samplers.length > 0 && { textures: Object.fromEntries(samplers) }),
    };
  };
  const patches = Object.entries(layer.objects)
    .map(([object, patch]) => [object, change(patch)] as const)
    .filter(([, patch]) => Object.keys(patch).length > 0);
  return { ...layer, objects: Object.fromEntries(patches) };
}
