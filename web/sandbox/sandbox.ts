// The script of a program's frame. It runs the program, and reports to the view what that did.
import { takeUnsentNames } from "../capture/names";
import { advanceTo, awaited, takeOverClock } from "./clock";
import { attempt, watchConsole } from "./console";
import { guard } from "./guard";
import { hooks, program } from "./hooks";
import { pressButton, sendClick, sendKey } from "./input";
import { inputFacts, mindManners } from "./manners";
import { listener, takeNews } from "./news";
import { laidOut, picturesLoaded, setUpPage, watchPictures } from "./page";
import {
  hooksName,
  linesBefore,
  type Order,
  type Report,
  type Signal,
  type Start,
} from "./protocol";
import { recordCalls, recordedCanvas, releaseContexts } from "./recording";
import { nextTask } from "./tasks";
import { asPlain } from "./values";

const nonce = document.currentScript?.nonce ?? "";
const { port1: port, port2: viewsPort } = new MessageChannel();
const post: (message: Report | Signal, options?: StructuredSerializeOptions) => void =
  port.postMessage.bind(port);

let given: HTMLCanvasElement;
/** The view has asked for a report, or has been told that there is news. */
let isReportComing = false;

function signalNews(): void {
  if (!isReportComing) post("news");
  isReportComing = true;
}

async function start(order: Start): Promise<void> {
  given = setUpPage(order);
  await laidOut();
  watchConsole();
  recordCalls(order.wantsPictures);
  watchPictures();
  addEventListener("pagehide", releaseContexts);
  mindManners(() => post("dragging"));
  takeOverClock(order.date, order.seed);
  Object.defineProperty(window, hooksName, { value: hooks });
  listener.onNews = signalNews;

  const script = document.createElement("script");
  script.nonce = nonce;
  script.text = `${"\n".repeat(linesBefore)}${order.code}\n//# sourceURL=program.js`;
  document.head.append(script);
  // The real ones came before the program did.
  document.dispatchEvent(new Event("DOMContentLoaded", { bubbles: true }));
  dispatchEvent(new Event("load"));
  await nextTask();
  await picturesLoaded();
}

async function carryOut(order: Order): Promise<string | undefined> {
  const canvas = recordedCanvas() ?? given;
  let value: string | undefined;
  if ("start" in order) await start(order.start);
  else if ("time" in order) advanceTo(order.time);
  else if ("keys" in order) for (const key of order.keys) sendKey(canvas, key);
  else if ("click" in order) sendClick(canvas, order.click);
  else if ("press" in order) pressButton(order.press);
  else if ("call" in order) {
    program.line = 0;
    attempt(() => {
      value = JSON.stringify(asPlain(program.expressions[order.call]?.()));
    });
  }
  return value;
}

port.onmessage = async ({ data: order }: MessageEvent<Order>) => {
  isReportComing = true;
  const value = await carryOut(order);
  // A promise that nothing has caught is told of a task after it fails.
  await nextTask();
  await nextTask();
  const news = takeNews();
  const state = { isStopped: guard.isStopped, ...awaited(), ...inputFacts() };
  const arrays = [
    ...news.bursts.map(({ words }) => words),
    ...(news.picture ? [news.picture.data] : []),
  ];
  isReportComing = false;
  post(
    { ...news, ...state, names: takeUnsentNames(), value },
    { transfer: arrays.map(({ buffer }) => buffer as ArrayBuffer) },
  );
};

// The frame between this one and the view only keeps this one from going to another address.
addEventListener("load", () => parent.parent.postMessage("ready", "*", [viewsPort]), {
  once: true,
});
