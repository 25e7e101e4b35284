// Counts what a page asks of the browser, so that tests need no stopwatch.

/** Runs in the page, before its scripts. Keeps its counts in `spied`. */
export function spy() {
  const spied = { frames: 0, clears: 0, created: 0, glObjects: 0, memories: [] };
  const before = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      note.apply(this, args);
      return original.apply(this, args);
    };
  };

  const request = requestAnimationFrame.bind(window);
  before(window, "requestAnimationFrame", () => spied.frames++);
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    before(prototype, "clear", () => spied.clears++);
    for (const kind of ["Buffer", "Texture", "Program", "Shader", "Framebuffer", "Renderbuffer"]) {
      before(prototype, `create${kind}`, () => {
        spied.created++;
        spied.glObjects++;
      });
      before(prototype, `delete${kind}`, (object) => object && spied.glObjects--);
    }
  }
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    spied.memories.push(Object.values(instance.exports).find((each) => each.buffer));
    return instance;
  };

  /** Lets frames pass without counting them. */
  spied.wait = async (frames) => {
    for (let i = 0; i < frames; i++) await new Promise(request);
  };
  /** How much a count grows over some frames. */
  spied.growth = async (name, frames = 6) => {
    const start = spied[name];
    await spied.wait(frames);
    return spied[name] - start;
  };
  /** Resolves when the page has stopped asking for frames, and throws if it never does. */
  spied.rest = async () => {
    for (let i = 0; i < 20; i++) if ((await spied.growth("frames")) === 0) return;
    throw new Error("The page keeps asking for frames.");
  };
  globalThis.spied = spied;
}

export function rest(page) {
  return page.evaluate(() => spied.rest());
}

export function allReady(page) {
  return page.evaluate(() =>
    Promise.all([...document.querySelectorAll("glassbox-view")].map((view) => view.ready)),
  );
}
