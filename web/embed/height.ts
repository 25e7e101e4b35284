import { hostHasLtiTool } from "./canvas-lms";

const widestScrollBar = 24;

/**
 * Tells the host how tall the view would like to be, in the message that Canvas LMS understands.
 * The view fits itself to the frame until the host is seen to obey, and then takes its natural
 * height. That depends on the frame's width but never on its height, so there is no feedback.
 */
export function reportHeight(main: HTMLElement): void {
  const asked = new Set<number>();
  let last = { width: 0, height: 0 };
  let frameHeight = innerHeight;
  let obeyed = false;

  const setNatural = (natural: boolean): void => {
    main.classList.toggle("natural", natural);
    // Without this attribute, the view would lay itself out in a short frame as on a phone on its
    // side.
    main.firstElementChild?.toggleAttribute("data-natural-height", natural);
  };
  const askFor = async (height: number): Promise<void> => {
    if (!obeyed && (await hostHasLtiTool())) return;
    if (height !== last.height) return;
    asked.add(height);
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  };
  const report = (): void => {
    setNatural(true);
    const height = Math.ceil(main.getBoundingClientRect().height);
    setNatural(obeyed);
    // A taller frame may bring a scroll bar to the host, and so narrow the view and shorten it.
    // Shrinking the frame to suit would take the bar away again, and so on for ever.
    const narrowed = last.width - innerWidth;
    const byScrollBar = narrowed > 0 && narrowed <= widestScrollBar;
    const shortened = last.height - height;
    if (shortened === 0 || (byScrollBar && shortened > 0 && shortened <= 2 * narrowed)) return;
    if (innerWidth === 0 || document.fullscreenElement) return;
    last = { width: innerWidth, height };
    askFor(height);
  };

  addEventListener("resize", () => {
    const granted = [...asked].some((height) => Math.abs(height - innerHeight) <= 1);
    obeyed ||= granted && innerHeight !== frameHeight;
    frameHeight = innerHeight;
    report();
  });
  new ResizeObserver(report).observe(main);
  main.addEventListener("step", report);
}
