// Records the first WebGL context that the program gets, for the next report.
import { Attention } from "../capture/attention";
import { lengthOf, paints } from "../capture/call-log";
import { followingOf, watchContexts } from "../capture/contexts";
import type { Destination } from "../capture/log-queue";
import { numberOfName } from "../capture/names";
import { Recorder } from "../capture/recorder";
import { marked } from "../capture/sites";
import { guard } from "./guard";
import { program } from "./hooks";
import { listener, news, print } from "./news";
import { inNextTask } from "./tasks";

/** A line costs nothing to find here. And the view cannot read a texture back, so it is sent each. */
class FullAttention extends Attention {
  override beginBurst(): void {
    this.ask("picture");
    // With no real time in it, the same program is always watched the same.
    super.beginBurst(0);
  }

  override endBurst(_now: number, hasPainted: boolean): void {
    super.endBurst(0, hasPainted);
  }

  override spendStack(): boolean {
    return !guard.isStopped;
  }

  override spendOnPicture(texels: number): boolean {
    return texels <= 2 ** 24;
  }

  override get watchesCalls(): boolean {
    return true;
  }
}

const recorders: Recorder[] = [];
let hasPaintedInTask = false;

const toReport: Destination = {
  follow(context, following) {
    if (context === recorders[0]?.id) news.follow = following;
  },
  record(context, log) {
    if (context !== recorders[0]?.id || guard.isStopped) return "none";
    const words = new Float64Array(lengthOf(log));
    let at = 0;
    for (const piece of log) {
      words.set(piece, at);
      at += piece.length;
    }
    // The browser may show the canvas between any two tasks.
    news.bursts.push({ words, followsShowing: !hasPaintedInTask });
    listener.onNews();
    if (!paints(log)) return "none";
    hasPaintedInTask = true;
    inNextTask(() => {
      hasPaintedInTask = false;
    });
    return "adds";
  },
  unfollow() {},
};

export function recordCalls(wantsPictures: boolean): void {
  const sites: number[] = [];
  marked.site = () => {
    sites[program.line] ??= numberOfName(`line ${program.line}`);
    return sites[program.line] as number;
  };
  const purpose = { destination: async () => toReport, attention: () => new FullAttention() };
  watchContexts(purpose, (canvas) => {
    const recorder = followingOf(canvas);
    if (!(recorder instanceof Recorder)) return;
    recorders.push(recorder);
    canvas.addEventListener("webglcontextlost", () =>
      print("warn", "The WebGL context has been lost. Press Reset to start the program again.", 0),
    );
    recorder.keepsPictures = wantsPictures;
    recorder.onBurst = (effect) => {
      const { picture } = recorder;
      if (effect !== "none" && picture) news.picture = { width: picture.width, data: picture.data };
    };
  });
}

export function recordedCanvas(): HTMLCanvasElement | undefined {
  const canvas = recorders[0]?.context.canvas;
  return canvas instanceof HTMLCanvasElement ? canvas : undefined;
}

/** A browser counts a context against its limit until that has been lost or collected. */
export function releaseContexts(): void {
  for (const { gl } of recorders) gl.getExtension("WEBGL_lose_context")?.loseContext();
}
