import assert from "node:assert/strict";
import { test } from "node:test";
import { nextFrames, useBrowser } from "./support/browser.mjs";
import {
  add,
  flatCamera,
  normalize,
  placeBodies,
  polar,
  subtract,
  times,
  turn,
} from "./support/maths.mjs";
import { assertNear, near, rgb, screenshot } from "./support/pixels.mjs";
import { openAsStudent, readLesson, testLesson } from "./support/student.mjs";

const browser = useBrowser();
const size = 400;
const background = rgb("#0a0e1c");
const [amber, violet] = ["#f5a623", "#b48cff"].map(rgb);
const { steps } = readLesson("planet-mobile");
const stepNamed = (id) => steps.find((step) => step.id === id);
const cameraOf = (id) => flatCamera(size, stepNamed(id).camera.extent, stepNamed(id).camera.center);
const mobileAt = (seconds) => placeBodies(stepNamed("mobile").bodies, seconds);

/** The stem and both bars of the F are there, and the gaps beside them are not. */
function assertLetter(pixels, pixelOf, color) {
  for (const point of [
    [0.27, 0.3],
    [0.65, 0.71],
    [0.85, 1.22],
  ]) {
    assertNear(pixels.at(...pixelOf(point)), color, 3, `At ${point} of the letter,`);
  }
  for (const point of [
    [0.7, 0.35],
    [0.7, 0.96],
  ])
    assert.ok(!near(pixels.at(...pixelOf(point)), color, 60));
}

/** A body's name is picked just inside its rim, and not just outside. */
async function assertDisc(student, camera, { name, at, radius }) {
  for (const degrees of [20, 140, 260]) {
    const pickAt = (share) => student.pick(camera.pixelOf(add(at, polar(share * radius, degrees))));
    assert.equal(await pickAt(0.95), name);
    assert.notEqual(await pickAt(1.05), name);
  }
}

async function assertClickNames(student, pixel, name) {
  await student.click(pixel);
  assert.equal(await student.label.innerText(), name);
}

testLesson(
  browser,
  "planet-mobile",
  { size },
  {
    async "pose: the letter is scaled, then turned, then moved, and the matrix says so"(student) {
      const pose = {
        "Origin x": 1,
        "Origin y": 0.5,
        "Scale x": -1.5,
        "Scale y": 1.2,
        Orientation: 60,
      };
      for (const [slider, value] of Object.entries(pose)) await student.slide(slider, value);
      const pixelOf = ([x, y]) =>
        cameraOf("pose").pixelOf(add([1, 0.5], turn([-1.5 * x, 1.2 * y], 60)));
      assertLetter(await student.look(), pixelOf, amber);
      assert.deepEqual(await student.numbers("worldFromLetter"), [
        [-0.75, -1.04, 1],
        [-1.3, 0.6, 0.5],
        [0, 0, 1],
      ]);
    },

    async "order: T · R spins in place, and R · T orbits"(student) {
      await student.slide("Rotate", 90);
      const [pixels, { pixelOf }] = [await student.look(), cameraOf("order")];
      assertLetter(pixels, (point) => pixelOf(add([2, 0], turn(point, 90))), amber);
      assertLetter(pixels, (point) => pixelOf(turn(add([2, 0], point), 90)), violet);
    },

    async "hierarchy: Earth's size and spin reach the Moon only if it hangs from earthCS"(student) {
      await student.seek(2);
      await student.slide("Earth's size", 0.5);
      const camera = cameraOf("hierarchy");
      const { Earth, Moon } = placeBodies(stepNamed("hierarchy").bodies, 2);
      await assertDisc(student, camera, { ...Earth, radius: 0.5 });
      await assertDisc(student, camera, Moon);

      await student.flip("Hang the Moon from earthCS");
      const at = add(Earth.at, polar(0.5 * Moon.distance, Moon.angle + 2 * Earth.spin));
      await assertDisc(student, camera, { name: "Moon", at, radius: 0.5 * Moon.radius });
      const pixels = await student.look();
      assertNear(
        pixels.at(...camera.pixelOf(add(Moon.at, polar(0.3, Moon.angle)))),
        background,
        60,
      );
      assert.ok(!near(pixels.at(...camera.pixelOf(at)), background, 60));
    },

    async "stack: each move pushes, draws or pops, and bodies appear as they are drawn"(student) {
      await student.slide("Walk", 0);
      const tops = [];
      for (let move = 1; move <= 17; move++) {
        await student.press("Walk: one on");
        tops.push((await student.rows("The stack"))[0][0]);
      }
      assert.deepEqual(tops, [
        ...["rootCS", "sunOrbitCS", "sunCS", "sunCS", "sunOrbitCS"],
        ...["earthOrbitCS", "earthCS", "earthCS", "earthOrbitCS"],
        ...["moonOrbitCS", "moonCS", "moonCS", "moonOrbitCS"],
        ...["earthOrbitCS", "sunOrbitCS", "rootCS", "identity"],
      ]);

      const bodies = Object.values(placeBodies(stepNamed("hierarchy").bodies, 0));
      for (const [moves, expected] of [
        [3, []],
        [4, ["Sun"]],
        [11, ["Sun", "Earth"]],
        [12, ["Sun", "Earth", "Moon"]],
      ]) {
        await student.slide("Walk", moves);
        const pixels = await student.look();
        const solid = ({ at, radius, angle, color }) =>
          near(
            pixels.at(...cameraOf("stack").pixelOf(add(at, polar(0.6 * radius, angle - 60)))),
            rgb(color),
          );
        assert.deepEqual(
          bodies.filter(solid).map(({ name }) => name),
          expected,
        );
      }
    },

    async "picking: the point is tested in each body's own system, and the topmost wins"(student) {
      await student.slide("Moon's distance", 1);
      const { pixelOf } = cameraOf("picking");
      const { Earth, Moon } = placeBodies(stepNamed("hierarchy").bodies, 0);
      await assertClickNames(student, pixelOf(add(Earth.at, polar(0.8, Moon.angle))), "Moon");
      assert.deepEqual(
        (await student.rows("The last click")).map(([name, , inside]) => `${name} ${inside}`),
        ["Moon yes", "Earth yes", "Sun no"],
      );
      assertNear((await student.numbers("The last click"))[0], [-0.2 / Moon.radius, 0], 0.07);
      await assertClickNames(student, pixelOf(add(Earth.at, polar(-0.8, Moon.angle))), "Earth");
    },

    async "picking: the last click's numbers stay while the Moon moves on"(student) {
      const { Moon } = placeBodies(stepNamed("hierarchy").bodies, 0);
      await assertClickNames(student, cameraOf("picking").pixelOf(Moon.at), "Moon");
      const rows = await student.rows("The last click");
      await student.seek(10);
      assert.deepEqual(await student.rows("The last click"), rows);
      assert.deepEqual([rows[0][0], rows[0][2]], ["Moon", "yes"]);
    },

    async "scale: each asteroid is a body"(student) {
      await student.control("slider", "Asteroids").press("Home");
      assert.equal((await student.read("stats")).bodies, 11);
    },

    async "mobile: every body is where its orbits add up to, also after a day"(student) {
      const { pixelOf } = cameraOf("mobile");
      for (const seconds of [0, 86_400.5]) {
        await student.seek(seconds);
        const pixels = await student.look();
        for (const { name, at } of Object.values(mobileAt(seconds))) {
          assert.equal(await student.pick(pixelOf(at)), name);
          assert.ok(!near(pixels.at(...pixelOf(at)), background, 40), name);
        }
      }
    },

    async "mobile: a click on a moon's debris shows its name at the bottom of the picture"(
      student,
    ) {
      await student.seek(3);
      const [{ pixelOf }, bodies] = [cameraOf("mobile"), mobileAt(3)];
      await student.run((view) => {
        globalThis.picks = [];
        view.addEventListener("pick", ({ detail }) => picks.push(detail.name));
      });
      await assertClickNames(student, [4, 4], "");
      for (const name of ["Sun", "Earth", "Moon", "Moon rock"]) {
        await assertClickNames(student, pixelOf(bodies[name].at), name);
      }
      await student.page.mouse.click(...(await student.onPage(pixelOf([0, 0]))), {
        button: "right",
      });
      assert.deepEqual(await student.page.evaluate(() => picks), [
        null,
        "Sun",
        "Earth",
        "Moon",
        "Moon rock",
      ]);

      const [label, picture] = [
        await student.label.boundingBox(),
        await student.picture.boundingBox(),
      ];
      assertNear([label.x + label.width / 2], [picture.x + size / 2], 1);
      assert.ok(label.y > picture.y + 0.85 * size && label.y + label.height < picture.y + size);
    },

    async "mobile: pan and zoom bring the debris within reach, while paused"(student) {
      const debris = mobileAt(0)["Ice shard"];
      const place = [120, 250];
      await student.drag(cameraOf("mobile").pixelOf(debris.at), place);
      assert.equal(await student.label.innerText(), "");
      assert.equal(await student.pick(place), debris.name);

      // Each notch magnifies by √2, about the pointer.
      await student.page.evaluate(() => {
        globalThis.notches = 0;
        addEventListener("wheel", () => globalThis.notches++);
      });
      await student.page.keyboard.down("Control");
      for (let notch = 1; notch <= 6; notch++) {
        await student.page.mouse.wheel(0, -50);
        await student.page.waitForFunction((count) => notches === count, notch);
      }
      await student.page.keyboard.up("Control");
      const center = subtract(debris.at, flatCamera(size, 1 / 8).pointAt(...place));
      const zoomed = flatCamera(size, 1 / 8, center);
      assertNear((await student.look()).at(...place), rgb(debris.color));
      await assertDisc(student, zoomed, mobileAt(0).Europa);
      await assertClickNames(student, add(place, [3, 0]), debris.name);
      assert.equal(await student.read("time"), 0);
    },

    async "mobile: Zoom in rides along with the chosen body, which spins about its centre"(
      student,
    ) {
      await assertClickNames(student, cameraOf("mobile").pixelOf(mobileAt(0).Moon.at), "Moon");
      await student.press("Zoom in");
      await student.press("Zoom in");
      await student.seek(2);
      const { Moon, "Lost toolbag": debris } = mobileAt(2);
      const { pixelOf } = flatCamera(size, 1 / 4, Moon.at);
      const crater = Moon.shapes[1];
      const offset = turn(times(crater.center, Moon.radius), Moon.angle + 2 * Moon.spin);
      assertNear((await student.look()).at(...pixelOf(add(Moon.at, offset))), rgb(crater.color));
      await assertClickNames(student, pixelOf(debris.at), debris.name);
    },
  },
);

test("the mobile moves by itself, Pause stops it, and a tap names a body", async (t) => {
  const student = await openAsStudent(browser, t, 'lesson="planet-mobile"', {
    size,
    hasTouch: true,
    deviceScaleFactor: 2,
  });
  await student.page.waitForFunction(() => view.time > 0.2);
  await student.press("Pause");
  const stopped = await student.read("time");
  await nextFrames(student.page);
  assert.equal(await student.read("time"), stopped);

  // This is the screen itself, where the tests above take the view's word for it.
  const [onScreen, { Sun }] = [await screenshot(student.page), mobileAt(stopped)];
  assert.ok(onScreen.differences(await student.look(), 8) < 50);
  await student.page.touchscreen.tap(...(await student.onPage(cameraOf("mobile").pixelOf(Sun.at))));
  await student.label.getByText("Sun").waitFor();

  await student.press("Play");
  await student.page.waitForFunction((time) => view.time > time, stopped);
});

test("a held click names the debris that was under the press, or just beside it", async (t) => {
  const student = await openAsStudent(browser, t, 'lesson="planet-mobile" paused', { size });
  const { mouse } = student.page;
  const { pixelOf } = cameraOf("mobile");
  for (const [name, parent, missBy] of [
    ["Moon rock", "Moon", 0],
    ["Ice pebble", "Europa", 2],
    ["Titan boulder", "Titan", 2],
  ]) {
    const { [name]: debris, [parent]: moon } = mobileAt(3);
    const outwards = normalize(subtract(pixelOf(debris.at), pixelOf(moon.at)));
    const offCentre = missBy && (debris.radius * size) / 2 + missBy;
    const aim = add(pixelOf(debris.at), times(outwards, offCentre));
    await student.seek(3);
    assert.equal(await student.pick(aim), missBy ? null : name);

    await mouse.move(...(await student.onPage(aim)));
    await mouse.down();
    await student.run((view) => view.play());
    // Long enough for the debris to get well out of reach.
    await student.page.waitForFunction(() => view.time > 3.4);
    await mouse.up();
    assert.equal(await student.label.innerText(), name);
  }
});
