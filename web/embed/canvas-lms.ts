// Canvas resizes the frame that sends it "lti.frameResize", except on a page with exactly one LTI
// tool: there it resizes the tool, whoever asked. See its tool_launch_resizer.js.

// In milliseconds. A host that has not answered by then is taken not to be Canvas. One whose address
// says that it is gets longer, since it may be busy loading.
const patience = /canvas|instructure/.test(document.referrer) ? 15_000 : 500;

/** Whether the host is a Canvas page with any LTI tool in it. It will not say how many. */
export function hostHasLtiTool(): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (found: boolean): void => {
      removeEventListener("message", hear);
      resolve(found);
    };
    const timer = setTimeout(() => finish(false), patience);
    const hear = ({ source, data }: MessageEvent): void => {
      if (source !== parent) return;
      if (data?.subject === "glassbox.hello.response") clearTimeout(timer);
      // `offset` is the place of the page's first tool.
      if (data?.subject === "lti.fetchWindowSize.response") finish(!!data.offset);
    };
    addEventListener("message", hear);
    // Canvas refuses a subject that it does not know at once, but has to download the code that
    // answers the real question. The refusal tells us to wait for it.
    parent.postMessage({ subject: "glassbox.hello" }, "*");
    parent.postMessage({ subject: "lti.fetchWindowSize" }, "*");
  });
}
