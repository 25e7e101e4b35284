// Gathers what the next report will hold.
import { numberOfName } from "../capture/names";
import {
  type ConsoleLine,
  type Exception,
  longestText,
  mostConsoleLines,
  type Report,
} from "./protocol";

type News = Pick<Report, "follow" | "bursts" | "picture" | "console" | "exception">;

function none(): News {
  return { follow: null, bursts: [], picture: null, console: [], exception: null };
}

export const news = none();
export const listener = { onNews: (): void => {} };

export function takeNews(): News {
  const taken = { ...news };
  Object.assign(news, none());
  return taken;
}

export function print(level: ConsoleLine["level"], text: string, line: number): void {
  if (news.console.length === mostConsoleLines) news.console.shift();
  news.console.push({ level, text: text.slice(0, longestText), line });
  listener.onNews();
}

export function noteException(exception: Exception): void {
  // The debugger's findings can then refer to its line.
  numberOfName(`line ${exception.line}`);
  news.exception ??= exception;
  print("error", exception.message, exception.line);
}
