const round = (number) => Number(number.toPrecision(3)).toLocaleString("en");

function table(header, rows) {
  const line = (cells) =>
    `| ${cells.map((cell) => (typeof cell === "number" ? round(cell) : cell)).join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(line).join("\n");
}

const atLeast = (what, value, goal) => [
  what,
  value,
  `at least ${goal}`,
  value >= goal ? "yes" : "NO",
];
const atMost = (what, value, goal) => [
  what,
  value,
  `at most ${goal}`,
  value <= goal ? "yes" : "NO",
];

/** As Markdown, for docs/performance.md. */
export function report({
  glassbox,
  points,
  pixi,
  objects,
  smallBelt,
  largeBelt,
  firstGlassbox,
  firstThree,
  inspectFew,
  inspectMany,
  inspectSmall,
  inspectLarge,
}) {
  const inspected = Object.entries({
    "100 objects": inspectFew,
    "10,000 objects": inspectMany,
    "70,000 triangles": inspectSmall,
    "700,000 triangles": inspectLarge,
  });
  const worst = (key) => Math.max(...inspected.map(([, each]) => each[key] / each.whole));
  const frame = (name, { main, whole, lit }) => [name, main, whole, `${round(100 * lit)}%`];
  const belt = (name, { main, whole, load, megabytes }) => [name, main, whole, load, megabytes];
  const growth = (key) => largeBelt[key] / smallBelt[key];
  return [
    table(
      ["100,000 bodies", "Main thread, ms", "Whole frame, ms", "Pixels lit"],
      [
        frame("Glassbox", glassbox),
        frame("three.js, tuned by hand to one `Points`", points),
        frame("PixiJS, containers and sprites", pixi),
        frame("three.js, an object per body", objects),
      ],
    ),
    table(
      ["Glassbox", "Main thread, ms", "Whole frame, ms", "Load, ms", "Wasm memory, MB"],
      [
        belt("100,000 bodies, each written out", glassbox),
        belt("A belt of 100,000", smallBelt),
        belt("A belt of 1,000,000", largeBelt),
      ],
    ),
    table(
      ["First picture of a lit, textured torus", "ms"],
      [
        ["Glassbox", firstGlassbox.first],
        ["three.js", firstThree.first],
      ],
    ),
    table(
      [
        "The inspector, ms",
        "Whole frame",
        "`probe()` and `trace()`",
        "`explain()`",
        "Painting a variable",
        "The Frame tab",
        "Its memory, MB",
      ],
      inspected.map(([name, each]) => [
        name,
        ...["whole", "probe", "explain", "paint", "frameTab", "megabytes"].map((key) => each[key]),
      ]),
    ),
    table(
      ["Ratio", "Measured", "Goal", "Met"],
      [
        atLeast("Main thread: three.js objects / Glassbox", objects.main / glassbox.main, 75),
        atLeast("Main thread: PixiJS / Glassbox", pixi.main / glassbox.main, 25),
        atLeast("Main thread: tuned `Points` / Glassbox", points.main / glassbox.main, 2.5),
        atLeast("Whole frame: PixiJS / Glassbox", pixi.whole / glassbox.whole, 3),
        atMost("Whole frame: Glassbox / tuned `Points`", glassbox.whole / points.whole, 1.15),
        atMost("A pick that misses / a frame's main thread", glassbox.pick / glassbox.main, 1),
        atMost("Ten times the bodies: main thread", growth("main"), 12),
        atMost("Ten times the bodies: whole frame", growth("whole"), 12),
        atMost("Ten times the bodies: wasm memory", growth("megabytes"), 12),
        atMost("First picture: Glassbox / three.js", firstGlassbox.first / firstThree.first, 1.5),
        atMost("A probe with its trace / a whole frame, at worst", worst("probe"), 1),
        atMost("`explain()` / a whole frame, at worst", worst("explain"), 2),
        atMost("Painting a variable / a whole frame, at worst", worst("paint"), 4),
        atMost(
          "Ten times the triangles: the inspector's memory",
          inspectLarge.megabytes / inspectSmall.megabytes,
          10,
        ),
      ],
    ),
  ].join("\n\n");
}

export function figureReport(figures) {
  const drawn = {
    figureFew: "125 instances",
    figureMany: "27,000 instances",
    figurePass: "1,000 instances, through a pass",
  };
  const dragged = {
    figureArm: "The robot arm's joint",
    figureHundred: "A point, among 100 objects",
    figureCrowd: "A point, among 10,000 objects",
  };
  return [
    table(
      [
        "Lit cubes",
        "Main thread, ms",
        "three.js / Glassbox",
        "Whole frame, ms",
        "three.js / Glassbox",
      ],
      Object.entries(drawn).map(([key, name]) => {
        const [ours, theirs] = [figures[`${key}Glassbox`], figures[`${key}Three`]];
        return [
          name,
          ...["main", "whole"].flatMap((part) => [
            ours[part],
            `${round(theirs[part] / ours[part])}×`,
          ]),
        ];
      }),
    ),
    table(
      ["A handle", "One move, ms", "Of a whole frame"],
      Object.entries(dragged).map(([key, name]) => {
        const { move, whole } = figures[key];
        return [name, move, `${round(move / whole)}×`];
      }),
    ),
  ].join("\n\n");
}

/** What each debugger costs a page while it is closed. */
export function debuggerReport(figures) {
  const pages = { ownPage: "1,000 draws", ownBare: "1,000 bare draws", ownSmall: "10 draws" };
  return table(
    ["A page of", "Alone, ms a frame", "With Glassbox", "With webgl-lint", "With Spector.js"],
    Object.entries(pages).map(([key, name]) => {
      const alone = figures[`${key}Alone`].thread;
      const cost = (tool) => `${round(figures[key + tool].thread / alone)}×`;
      return [name, alone, ...["Glassbox", "Lint", "Spector"].map(cost)];
    }),
  );
}
