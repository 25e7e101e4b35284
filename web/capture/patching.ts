// Puts our own functions in place of the browser's, where the page cannot tell them apart.

// biome-ignore lint/suspicious/noExplicitAny: it stands for any of the browser's methods.
export type Method = (this: any, ...args: any[]) => any;

const originals = new WeakMap<object, Map<string, Method>>();

export function replaceMethod(owner: object, name: string, wrap: (native: Method) => Method): void {
  const descriptor = Object.getOwnPropertyDescriptor(owner, name);
  const native: unknown = descriptor?.value;
  if (typeof native !== "function") return;
  if (!originals.has(owner)) originals.set(owner, new Map());
  originals.get(owner)?.set(name, native as Method);
  const value = Object.defineProperties(wrap(native as Method), {
    name: { value: name },
    length: { value: native.length },
  });
  Object.defineProperty(owner, name, { ...descriptor, value });
}

export function afterSetting<Owner extends object>(
  prototype: Owner,
  name: string,
  then: (owner: Owner) => void,
): void {
  const descriptor = Object.getOwnPropertyDescriptor(prototype, name);
  Object.defineProperty(prototype, name, {
    ...descriptor,
    set(this: Owner, value: unknown) {
      descriptor?.set?.call(this, value);
      then(this);
    },
  });
}

/** The same object with the browser's own methods, so that our calls on it are not recorded. */
export function unrecorded<Target extends object>(target: Target): Target {
  const methods = originals.get(Object.getPrototypeOf(target));
  return new Proxy(target, {
    get: (_, name) => methods?.get(name as string)?.bind(target) ?? Reflect.get(target, name),
  });
}
