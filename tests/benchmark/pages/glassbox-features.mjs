// The rest of what a student or a course page waits for.
import { measureFrames, median, timed, timedOnce } from "./measure.mjs";
import { sceneOf } from "./solids.mjs";
import { addView, framesOf, megabytesOf } from "./view.mjs";

const shader = (gain, term = "max(dot(normalize(n), normalize(vec3(1, 2, 3))), 0.0)") =>
  `varying vec3 n; void main() { gl_FragColor = vec4(vec3(0.2 + ${gain} * ${term}), 1.0); }`;

const jobs = {
  /** From a character that is typed into a shader, until the pixels have changed. */
  async keystroke({ count }) {
    const view = await addView({ panels: "editor", paused: "" }, 780);
    const scene = sceneOf(count, "shaded");
    scene.shaders = { ...scene.shaders, fragment: shader("0.8") };
    await view.load(scene);
    const find = (selector) => view.shadowRoot.querySelector(selector);
    while (!find(".cm-content")) await new Promise((done) => setTimeout(done, 20));
    const { whole } = await measureFrames(framesOf(view), { warmUp: 2, frames: 5 });
    find(".cm-content").focus();
    const type = async () => {
      const built = new Promise((done) => {
        const { linkProgram } = WebGL2RenderingContext.prototype;
        WebGL2RenderingContext.prototype.linkProgram = function (program) {
          Object.assign(WebGL2RenderingContext.prototype, { linkProgram });
          done(linkProgram.call(this, program));
        };
      });
      document.execCommand("insertText", false, " ");
      await built;
      view.snapshot();
    };
    return { time: await timed(5, type), whole };
  },

  /** An answer with one slip, which has to be found. */
  async check({ count }) {
    const view = await addView({ paused: "" });
    const scene = sceneOf(count, "shaded");
    const solution = { shaders: { fragment: shader("0.8") } };
    scene.shaders = {
      ...scene.shaders,
      fragment: shader("0.8", "dot(normalize(n), normalize(vec3(1, 2, 3)))"),
    };
    await view.load({ ...scene, exercise: { task: "Light them.", solution } });
    const check = async () => {
      if ((await view.check()).findings[0]?.mistake !== "not-clamped") throw new Error("Not named");
    };
    return { ...(await timedOnce(check)), again: (await timedOnce(check)).time };
  },

  async lessons() {
    const view = await addView({ panels: "controls text", lesson: "triangle", paused: "" }, 780);
    const times = [];
    for (const { id } of await customElements.get("glassbox-view").lessons()) {
      const open = async () => {
        view.setAttribute("lesson", id);
        await view.ready;
        view.snapshot();
      };
      if (id !== "triangle") times.push((await timedOnce(open)).time);
    }
    return { time: median(times), longest: Math.max(...times) };
  },

  /** All on the screen at once. They show two steps in turn, so that more views are only more. */
  async views({ count }) {
    await addView({}, 10);
    const steps = ["lighting", "texture"];
    document.body.style.cssText += "display: flex; flex-wrap: wrap";
    const views = [];
    const loaded = await timedOnce(async () => {
      const add = (_, i) => addView({ lesson: "torus", step: steps[i % 2], paused: "" }, 150);
      views.push(...(await Promise.all(Array.from({ length: count }, add))));
      for (const view of views) view.snapshot();
    });
    const whole = await timed(9, (i) => {
      for (const view of views) view.seek(i);
      views.at(-1).snapshot();
    });
    return { ...loaded, whole, megabytes: megabytesOf(0) };
  },
};

globalThis.measure = ({ job, ...plan }) => jobs[job](plan);
