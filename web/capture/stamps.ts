// A private field can be put on any object, where the page cannot see it. Reading one is several
// times faster than a WeakMap, and every uniform call has to.

class Host {
  constructor(object: object) {
    // biome-ignore lint/correctness/noConstructorReturn: so that the field goes on that object.
    return object;
  }
}

/** The number of a buffer, a texture, a uniform's location or the like. */
export class Numbered extends Host {
  readonly #number: number;

  private constructor(object: object, number: number) {
    super(object);
    this.#number = number;
  }

  static stamp(object: object, number: number): void {
    if (!(#number in object)) new Numbered(object, number);
  }

  /** 0 for null. */
  static of(object: object | null | undefined): number {
    return object != null && #number in object ? object.#number : 0;
  }
}
