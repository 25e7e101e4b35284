import type { GlassboxView } from "../api";

/** Any page may frame this one, so it is told the verdict, and none of the student's code. */
export function reportChecks(view: GlassboxView): void {
  view.addEventListener("check", ({ detail }) => {
    const [lesson, src, step] = ["lesson", "src", "step"].map((name) => view.getAttribute(name));
    parent.postMessage({ subject: "glassbox.check", lesson, src, step, ...detail }, "*");
  });
}
