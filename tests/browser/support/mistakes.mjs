// Scenes with one beginner's mistake each, and scenes that only look as if they had one.
// Unless it says otherwise, the eye is at (0, 0, 3) with a 90° view, in a picture 120 pixels square.

const camera = { eye: [0, 0, 3], target: [0, 0, 0], fov: 90 };

export function scene(objects, rest = {}) {
  return { version: 1, background: "#000000", camera, objects: [objects].flat(), ...rest };
}

const cube = (rest) => ({ name: "It", mesh: "cube", ...rest });
const square = (rest) => ({ name: "It", mesh: "square", ...rest });
const wall = (rest) => ({ name: "Wall", mesh: "square", scale: 3, color: "#4080ff", ...rest });
const list = (mode, positions, rest) => ({
  name: "It",
  mesh: { mode, positions },
  shading: "unlit",
  ...rest,
});

const usual = "projection * view * model * vec4(position, 1.0)";

export function shaders({
  clip = usual,
  vertex = `gl_Position = ${clip};`,
  fragment = "gl_FragColor = vec4(1);",
}) {
  return {
    shaders: {
      vertex: `attribute vec3 position; uniform mat4 projection, view, model; varying vec3 p;
        void main() { p = position; ${vertex} }`,
      fragment: `varying vec3 p; uniform float zero; void main() { ${fragment} }`,
    },
    uniforms: { zero: 0 },
  };
}

const anticlockwise = [
  [0, 1, 0],
  [-1, 0, 0],
  [1, 0, 0],
];
const clockwise = anticlockwise.toReversed();
const atOrigin = { camera: { eye: [0, 0, 0], target: [0, 0, -1], fov: 90 } };

function mobile(satellite) {
  const satellites = [{ name: "It", distance: 0.6, radius: 0.05, color: "#3388ff", ...satellite }];
  return {
    version: 1,
    background: "#000000",
    camera: { extent: 1 },
    bodies: [{ name: "Sun", radius: 0.2, color: "#ffcc00", satellites }],
  };
}

/** What is wrong, the cause that "It" must be given, the scene, and what the message must say. */
export const broken = [
  [
    "z has the wrong sign",
    "behind-camera",
    scene(cube({ position: [0, 0, 3] }), atOrigin),
    /^All 12 triangles are behind the camera \(w is −3\.5 to −2\.5\)\. Did you mean z = −3\?$/,
  ],
  [
    "the camera looks away",
    "behind-camera",
    scene(cube(), { camera: { ...camera, target: [0, 0, 6] } }),
    /looking the other way/,
  ],
  ["gl_Position is negated", "behind-camera", scene(cube(shaders({ clip: `-(${usual})` })))],
  [
    "a parent carries it behind the eye",
    "behind-camera",
    scene({ name: "Group", position: [0, 0, 9], children: [cube()] }),
  ],
  [
    "a line is behind the eye",
    "behind-camera",
    scene(
      list("LINES", [
        [0, 0, 5],
        [1, 0, 6],
      ]),
    ),
    /Its line is/,
  ],
  // V P (x, y, 0, 1) = (x, y, −0.2, 0), since V leaves w alone.
  [
    "the matrices are swapped, on a square",
    "not-finite",
    scene(square(shaders({ clip: "model * view * projection * vec4(position, 1.0)" }))),
  ],
  // w = −z for the model's z of 1 and more.
  [
    "the matrices are swapped",
    "behind-camera",
    scene(
      list(
        "TRIANGLES",
        [
          [0, 1, 1],
          [-1, 0, 1],
          [1, 0, 2],
        ],
        shaders({ clip: "model * view * projection * vec4(position, 1.0)" }),
      ),
    ),
    /wrong order/,
  ],
  // (x, y, 0, 1) P V = (x, y, −1, 3): w stays 3, so x = 9 is three times too far out.
  [
    "the vector is on the left",
    "outside-view",
    scene(
      list(
        "TRIANGLES",
        [
          [9, 1, 0],
          [8, 0, 0],
          [10, 0, 0],
        ],
        shaders({ clip: "vec4(position, 1.0) * projection * view * model" }),
      ),
    ),
    /wrong side/,
  ],
  [
    "it is far to the right",
    "outside-view",
    scene(cube({ position: [10, 0, 0] })),
    /right of the picture/,
  ],
  ["it is far below", "outside-view", scene(cube({ position: [0, -10, 0] })), /below the picture/],
  [
    "pixels are given where clip coordinates are wanted",
    "outside-view",
    scene(
      list(
        "TRIANGLES",
        [
          [10, 20],
          [80, 20],
          [10, 30],
        ],
        shaders({ clip: "vec4(position, 1.0)" }),
      ),
    ),
    /uses no matrix/,
  ],
  [
    "it passes by a corner of the picture",
    "outside-view",
    scene(
      list("TRIANGLES", [
        [2.5, 5, 0],
        [5, 2.5, 0],
        [5, 5, 0],
      ]),
    ),
  ],
  [
    "it is inside the near plane",
    "clipped-near",
    scene(square({ position: [0, 0, 2.95] })),
    /0\.05 from the eye, and the plane is at 0\.1\)/,
  ],
  ["near is too large", "clipped-near", scene(cube(), { camera: { ...camera, near: 10 } })],
  [
    "the projection is left out",
    "clipped-near",
    scene(cube(shaders({ clip: "view * model * vec4(position, 1.0)" }))),
    /z \/ w is −3\.5 to −2\.5/,
  ],
  [
    "it is past the far plane",
    "clipped-far",
    scene(cube({ position: [0, 0, -200], scale: 50 })),
    /the plane is at 100\)/,
  ],
  ["far is too small", "clipped-far", scene(cube(), { camera: { ...camera, far: 2 } })],
  [
    "w is dropped and set to 1",
    "clipped-far",
    scene(cube(shaders({ clip: `vec4((${usual}).xyz, 1.0)` }))),
  ],
  [
    "its winding is reversed",
    "culled",
    scene(list("TRIANGLES", clockwise, { cull: "back" })),
    /Its triangle shows its back/,
  ],
  ["it is turned away", "culled", scene(square({ rotation: [0, 180, 0], cull: "back" }))],
  ["it is mirrored", "culled", scene(square({ scale: [-1, 1, 1], cull: "back" }))],
  ["front faces are culled", "culled", scene(square({ cull: "front" })), /front faces are culled/],
  ["the front is said to be clockwise", "culled", scene(square({ cull: "back", frontFace: "cw" }))],
  ["the eye is inside it", "culled", scene(cube({ scale: 20, cull: "back" }))],
  ["its scale is 0", "degenerate", scene(cube({ scale: 0 })), /scale is 0 in x and y and z/],
  ["one scale is 0", "degenerate", scene(square({ scale: [1, 0, 1] })), /scale is 0 in y\./],
  ["it is seen edge on", "degenerate", scene(square({ rotation: [0, 90, 0] })), /edge on/],
  [
    "its corners are in a line",
    "degenerate",
    scene(
      list("TRIANGLES", [
        [-1, -1, 0],
        [0, 0, 0],
        [1, 1, 0],
      ]),
    ),
  ],
  [
    "a triangle has two vertices",
    "degenerate",
    scene(
      list("TRIANGLES", [
        [-1, -1, 0],
        [1, 1, 0],
      ]),
    ),
    /cannot make a whole triangle/,
  ],
  ["gl_Position is a constant", "degenerate", scene(cube(shaders({ clip: "vec4(0, 0, 0, 1)" })))],
  [
    "w is 0",
    "not-finite",
    scene(cube(shaders({ clip: "vec4(position, 0.0)" }))),
    /vec4\(position, 1\.0\)/,
  ],
  [
    "a position is given as a direction",
    "not-finite",
    scene(square(shaders({ clip: "projection * view * model * vec4(position, 0.0)" }))),
  ],
  [
    "a matrix is all zeros",
    "not-finite",
    scene(cube(shaders({ clip: "mat4(0) * vec4(position, 1.0)" }))),
    /\(0, 0, 0, 0\)/,
  ],
  [
    "a zero vector is normalised for a position",
    "not-finite",
    scene(square(shaders({ clip: `${usual} + vec4(normalize(vec3(position.z)), 0)` }))),
    /NaN or infinite/,
  ],
  [
    "a position is divided by zero",
    "not-finite",
    scene(square(shaders({ clip: `${usual} / position.z` }))),
  ],
  [
    "a zero vector is normalised for a colour",
    "not-finite",
    scene(square(shaders({ fragment: "gl_FragColor = vec4(normalize(p * zero), 1);" }))),
    /colour \(NaN, NaN, NaN, 1\)\. .*normalize\(p \* zero\) gives NaN, on line 1/,
  ],
  [
    "gl_FragColor is never assigned",
    "no-output",
    scene(square(shaders({ fragment: "vec3 c = p;" }))),
  ],
  [
    "it is assigned only in a branch that no pixel takes",
    "no-output",
    scene(square(shaders({ fragment: "if (zero > 1.0) gl_FragColor = vec4(1);" }))),
  ],
  [
    "the colour is a constant black, and there is no light to blame",
    "same-as-background",
    scene(square(shaders({ fragment: "gl_FragColor = vec4(0, 0, 0, 1);" }))),
    /^(?!.*light).*[Ll]ine 1/,
  ],
  ["it is tiny", "too-small", scene(cube({ scale: 0.001 }))],
  // The picture ends at x = 3, where a pixel is 0.05 wide. The square reaches in by a fiftieth of that.
  [
    "it is all but outside",
    "too-small",
    scene(square({ position: [3.499, 0, 0] })),
    /Only a sliver/,
  ],
  // 0.5 units at a distance of 90 is a third of a pixel, between four pixels' centres.
  [
    "it is distant",
    "too-small",
    scene(square({ position: [0, 0, -87], scale: 0.5 })),
    /0\.333 × 0\.333 pixels/,
  ],
  [
    "it is behind a wall",
    "hidden",
    scene([square({ position: [0, 0, -1] }), wall()]),
    /Wall is in front/,
  ],
  [
    "it is behind a wall, which is behind glass",
    "hidden",
    scene([
      square({ position: [0, 0, -1] }),
      wall(),
      wall({ name: "Glass", position: [0, 0, 1], color: "#ffffff20" }),
    ]),
    /Wall is in front/,
  ],
  [
    "it is inside another",
    "hidden",
    scene([cube({ name: "Wall", scale: 2 }), cube({ color: "#ff0000" })]),
  ],
  [
    "a wall is drawn later with no depth test",
    "hidden",
    scene([cube(), wall({ position: [0, 0, -1], depthTest: false })]),
  ],
  [
    "the same place is drawn twice",
    "hidden",
    scene([square(), square({ name: "Copy", color: "#ff0000" })]),
  ],
  // A side of 1 at a distance of 3 is 20 pixels.
  [
    "the discard test is always true",
    "discarded",
    scene(square(shaders({ fragment: "if (p.x < 9.0) discard; gl_FragColor = vec4(1);" }))),
    /covers 400 pixels/,
  ],
  [
    "it is black on black",
    "same-as-background",
    scene(cube({ color: "#000000", shading: "unlit" })),
  ],
  [
    "it is white on white",
    "same-as-background",
    scene(cube({ shading: "unlit" }), { background: "#ffffff" }),
    /#ffffff/,
  ],
  [
    "the light is behind it",
    "same-as-background",
    scene(
      square(
        shaders({ fragment: "gl_FragColor = vec4(vec3(dot(vec3(0, 0, 1), vec3(0, 0, -1))), 1);" }),
      ),
    ),
  ],
  [
    "an integer division gives 0",
    "same-as-background",
    scene(square(shaders({ fragment: "gl_FragColor = vec4(vec3(200 / 255), 1);" }))),
  ],
  [
    "its opacity is 0",
    "same-as-background",
    scene([wall({ position: [0, 0, -1] }), square({ color: "#ff000000" })]),
    /opacity is 0/,
  ],
  ["a body orbits out of view", "outside-view", mobile({ distance: 3 })],
  [
    "a body is under a later one",
    "hidden",
    {
      ...mobile({}),
      bodies: [
        { name: "It", radius: 0.1, color: "#ffffff" },
        { name: "Sun", radius: 0.2, color: "#ffcc00" },
      ],
    },
  ],
  ["a body is black on black", "same-as-background", mobile({ color: "#000000" })],
  ["a body is a speck", "too-small", mobile({ radius: 1e-5 })],
];

const meshes = ["square", "cube", "sphere", "torus", "tetrahedron"];

export const healthy = [
  ...meshes.flatMap((mesh) =>
    ["unlit", "lambert", "blinn-phong"].flatMap((shading) =>
      ["none", "back"].map((cull) => [
        `a ${shading} ${mesh}, culling ${cull}`,
        scene(cube({ mesh, shading, cull })),
      ]),
    ),
  ),
  ["z has the right sign", scene(cube({ position: [0, 0, -3] }), atOrigin)],
  ["only a corner is in view", scene(cube({ position: [3.8, 3.8, 0] }))],
  ["every vertex is out of view", scene(square({ scale: 50 }))],
  [
    "a floor runs behind the eye",
    scene(square({ position: [0, -1, 0], rotation: [-90, 0, 0], scale: 50 })),
  ],
  ["it crosses the far plane", scene(cube(), { camera: { ...camera, far: 3 } })],
  ["the eye is inside it, with no culling", scene(cube({ scale: 20 }))],
  ["a solid shows its inside", scene(cube({ cull: "front" }))],
  [
    "clockwise is the front",
    scene(list("TRIANGLES", clockwise, { cull: "back", frontFace: "cw" })),
  ],
  ["a solid is flattened towards the eye", scene(cube({ scale: [1, 1, 0], shading: "unlit" }))],
  [
    "one triangle of two has no area",
    scene(list("TRIANGLES", [...anticlockwise, [0, 0, 0], [0, 0, 0], [0, 0, 0]])),
  ],
  ["it is two pixels wide", scene(square({ scale: 0.1 }))],
  ["it peeps from behind a wall", scene([square({ position: [2, 0, -1] }), wall()])],
  ["it is behind glass", scene([square({ position: [0, 0, -1] }), wall({ color: "#4080ff80" })])],
  [
    "it shows through a hole",
    scene([
      square({ position: [0, 0, -1] }),
      wall(shaders({ fragment: "if (length(p) < 0.1) discard; gl_FragColor = vec4(0, 0, 1, 1);" })),
    ]),
  ],
  [
    "it is a black silhouette",
    scene([wall({ position: [0, 0, -1] }), square({ color: "#000000", shading: "unlit" })]),
  ],
  [
    "it is behind, but drawn later with no depth test",
    scene([wall(), square({ position: [0, 0, -1], depthTest: false })]),
  ],
  ["it is very dark", scene(cube({ color: "#080808", shading: "unlit" }))],
  ["it is black on white", scene(cube({ color: "#000000" }), { background: "#ffffff" })],
  [
    "its shader brings it back into view",
    scene(
      cube({
        position: [50, 0, 0],
        ...shaders({ clip: "projection * view * vec4(position, 1.0)" }),
      }),
    ),
  ],
  ["its shader needs no matrix", scene(square(shaders({ clip: "vec4(position, 1.0)" })))],
  [
    "it is a line",
    scene(
      list(
        "LINES",
        [
          [-1, -1, 0],
          [1, 0.5, 0],
        ],
        { cull: "back" },
      ),
    ),
  ],
  ["it is points", scene(list("POINTS", anticlockwise))],
  ["it is a group", scene({ name: "Group", children: [cube()] })],
  ["there is nothing at all", scene([])],
  ["it is a mobile", mobile({})],
  ["a black body crosses the Sun", mobile({ distance: 0.1, color: "#000000" })],
];
