// What the benchmark measures, and the tables that it prints. A section's `cases` are each a page
// in pages/ with its settings. A cell of a table is text, or a function of one round's results.

const quick = { warmUp: 15, frames: 31 };
const slow = { warmUp: 3, frames: 7 };
const paceFor = (count) => (count > 1000 ? slow : quick);
const grouped = (count) => count.toLocaleString("en");

const figure = (name, key) => (round) => round[name][key];
/** Printed with its range over the rounds. */
const ratio = (of, to, key, toKey = key) =>
  Object.assign((round) => round[of][key] / round[to][toKey], { isRatio: true });

/** A case for Glassbox and one for three.js, for each row. */
function beside(page, rows) {
  return Object.fromEntries(
    Object.entries(rows).flatMap(([row, plan]) =>
      ["glassbox", "three"].map((who) => [`${row}, ${who}`, { page: `${who}-${page}`, ...plan }]),
    ),
  );
}
const ours = (row, key) => figure(`${row}, glassbox`, key);
const lead = (row, key) => ratio(`${row}, three`, `${row}, glassbox`, key);
const rowsOf = (rows, cells) => Object.keys(rows).map((row) => [row, ...cells(row)]);
const onPage = (page, rows) =>
  Object.fromEntries(Object.entries(rows).map(([row, plan]) => [row, { page, ...plan }]));

const solids = {
  ...Object.fromEntries(
    [100, 1000, 10_000].map((count) => [`${grouped(count)} cubes`, { count, ...paceFor(count) }]),
  ),
  "10,000 cubes, with a shader of their own": { count: 10_000, kind: "shaded", ...slow },
  "10,000 cubes and tetrahedra, in turn": { count: 10_000, kind: "mixed", ...slow },
  "10,000 instances of a cube": { count: 10_000, kind: "instances", ...slow },
  "A sphere of 700,000 triangles": { count: 700_000, kind: "sphere", warmUp: 2, frames: 3 },
};

const models = {
  "32,000 triangles": { triangles: 32_000 },
  "320,000 triangles": { triangles: 320_000 },
  "320,000, with no normals or UVs": { triangles: 320_000, isBare: true },
};

const controls = Object.fromEntries(
  [1000, 10_000].map((count) => [`${grouped(count)} cubes`, { count, warmUp: 3, frames: 9 }]),
);
const moves = {
  object: "One object's slider",
  light: "A light's",
  uniform: "A uniform's",
  handle: "Dragging a handle",
  camera: "Dragging the camera",
};

const files = {
  "1,000 objects": { of: "objects", count: 1000 },
  "10,000 objects": { of: "objects", count: 10_000 },
  "100,000 bodies": { of: "bodies", count: 100_000 },
};
const values = {
  "A million values": { of: "values", count: 1e6 },
  "Ten million values": { of: "values", count: 1e7 },
};

const peersOfBodies = {
  "three.js, an object for each body": { page: "three-objects", ...slow, frames: 5 },
  "PixiJS, containers and sprites": { page: "pixi", warmUp: 5, frames: 11 },
  "three.js, tuned by hand to one `Points`": { page: "three-points", ...quick },
};
const belts = {
  "A belt of 100,000": { count: 100_000, belt: true, ...quick },
  "A belt of 1,000,000": { count: 1_000_000, belt: true, ...slow },
};

const inspected = {
  "1,000 objects": { objects: 1024, ...quick },
  "10,000 objects": { objects: 10_000, ...slow },
  "70,000 triangles": { triangles: 70_000, ...quick },
  "700,000 triangles": { triangles: 700_000, ...slow },
};

const tenfold = {
  "A keystroke to its picture, among 100 objects": { job: "keystroke", count: 100 },
  "`check()` that names a slip, on 10 objects": { job: "check", count: 10 },
  "Opening a page of 2 views": { job: "views", count: 2 },
};

const debuggers = {
  Alone: undefined,
  Glassbox: "dist/glassbox-debug.js",
  "webgl-lint": "node_modules/webgl-lint/webgl-lint.js",
  "Spector.js": "node_modules/spectorjs/dist/spector.bundle.js",
};
const ownPages = {
  "1,000 draws": { draws: 1000, warmUp: 120, frames: 600 },
  "1,000 bare draws": { draws: 1000, bare: true, warmUp: 120, frames: 600 },
  "10 draws": { draws: 10, warmUp: 120, frames: 300 },
};
function ownPageWith(tool, work) {
  // A frame of 1,000 draws can take webgl-lint seconds.
  const shorter =
    tool === "Spector.js"
      ? { warmUp: 30, frames: 100 }
      : tool === "webgl-lint" && work.draws > 10 && { warmUp: 2, frames: 4 };
  return { page: "own-page", script: debuggers[tool], ...work, ...shorter };
}

export const sections = {
  solids: {
    cases: beside("solids", solids),
    table: [
      [
        "Lit and spinning",
        "Main thread, ms",
        "Lead",
        "Whole frame, ms",
        "Lead",
        "`pick()`, ms",
        "Lead",
      ],
      ...rowsOf(solids, (row) =>
        ["main", "whole", "pick"].flatMap((key) => [ours(row, key), lead(row, key)]),
      ),
    ],
  },
  bodies: {
    cases: {
      Glassbox: { page: "glassbox-bodies", count: 100_000, ...quick },
      ...Object.fromEntries(
        Object.entries(peersOfBodies).map(([row, plan]) => [row, { count: 100_000, ...plan }]),
      ),
      ...onPage("glassbox-bodies", belts),
    },
    table: [
      ["100,000 bodies", "Main thread, ms", "Our lead", "Whole frame, ms", "Our lead"],
      ...rowsOf({ Glassbox: {}, ...peersOfBodies, ...belts }, (row) =>
        ["main", "whole"].flatMap((key) => [
          figure(row, key),
          row in peersOfBodies ? ratio(row, "Glassbox", key) : "",
        ]),
      ),
    ],
  },
  controls: {
    cases: onPage("glassbox-controls", controls),
    table: [
      ["Main thread, ms", "A frame", ...Object.values(moves)],
      ...rowsOf(controls, (row) => ["main", ...Object.keys(moves)].map((key) => figure(row, key))),
      [
        "10,000 cubes, in frames",
        "",
        ...Object.keys(moves).map((key) => ratio("10,000 cubes", "10,000 cubes", key, "main")),
      ],
    ],
  },
  models: {
    cases: beside("model", models),
    table: [
      ["An OBJ file to its first picture", "ms", "Lead", "Longest wait for the page, ms"],
      ...rowsOf(models, (row) => [ours(row, "time"), lead(row, "time"), ours(row, "block")]),
    ],
  },
  loading: {
    cases: onPage("glassbox-loading", {
      ...files,
      ...values,
      ...Object.fromEntries(
        Object.entries(files).map(([row, plan]) => [`${row}, in steps`, { ...plan, steps: 20 }]),
      ),
    }),
    table: [
      [
        "A scene file",
        "Its MB",
        "`load()`, ms",
        "Longest wait for the page, ms",
        "Wasm memory, MB",
        "As 20 steps with a menu of five",
      ],
      ...rowsOf({ ...files, ...values }, (row) => [
        ...["fileMegabytes", "time", "block", "megabytes"].map((key) => figure(row, key)),
        row in files ? ratio(`${row}, in steps`, row, "time") : "",
      ]),
    ],
  },
  first: {
    repeats: 3,
    cases: {
      "first, glassbox": { page: "first-glassbox" },
      "first, three": { page: "first-three" },
    },
    table: [
      ["The first picture", "ms", "Lead"],
      ["A lit, textured torus", ours("first", "first"), lead("first", "first")],
    ],
  },
  features: {
    cases: onPage("glassbox-features", {
      ...tenfold,
      ...Object.fromEntries(
        Object.entries(tenfold).map(([row, plan]) => [
          `${row}, large`,
          { ...plan, count: 10 * plan.count },
        ]),
      ),
      lessons: { job: "lessons" },
    }),
    table: [
      ["Glassbox", "ms", "With ten times as many, ms", "Growth"],
      ...rowsOf(tenfold, (row) => [
        figure(row, "time"),
        figure(`${row}, large`, "time"),
        ratio(`${row}, large`, row, "time"),
      ]),
      ...[
        ["A frame of those views", "whole"],
        ["Their wasm memory, in MB", "megabytes"],
      ].map(([name, key]) => {
        const row = Object.keys(tenfold).at(-1);
        return [
          name,
          figure(row, key),
          figure(`${row}, large`, key),
          ratio(`${row}, large`, row, key),
        ];
      }),
      ["Opening a lesson: the median", figure("lessons", "time"), "", ""],
      ["Opening a lesson: the slowest", figure("lessons", "longest"), "", ""],
    ],
  },
  inspector: {
    cases: onPage("glassbox-inspector", inspected),
    table: [
      [
        "The inspector, ms",
        "A whole frame",
        "`probe()` and `trace()`",
        "`explain()`",
        "Painting a variable",
        "The Frame tab",
        "Its memory, MB",
      ],
      ...rowsOf(inspected, (row) =>
        ["whole", "probe", "explain", "paint", "frameTab", "megabytes"].map((key) =>
          figure(row, key),
        ),
      ),
    ],
  },
  debugger: {
    cases: Object.fromEntries(
      Object.entries(ownPages).flatMap(([row, work]) =>
        Object.keys(debuggers).map((tool) => [`${row}, ${tool}`, ownPageWith(tool, work)]),
      ),
    ),
    table: [
      ["A page of", "Alone, ms a frame", "With Glassbox", "With webgl-lint", "With Spector.js"],
      ...rowsOf(ownPages, (row) => [
        figure(`${row}, Alone`, "thread"),
        ...Object.keys(debuggers)
          .slice(1)
          .map((tool) => ratio(`${row}, ${tool}`, `${row}, Alone`, "thread")),
      ]),
    ],
  },
};
