// Puts the findings about a page's or a program's own calls into their last words.
import type { PageExplanation } from "../api";
import { wordsForLost, wordsForUnseen } from "./advice";
import type { Finding, Findings } from "./findings";
import type { SlowAnswer } from "./frame";
import { withoutBackticks } from "./probe";
import type { PageFinding } from "./questions";
import type { Reading } from "./reading";

export const whyOfPage = {
  heading: "What is wrong?",
  allIsWell: "Glassbox finds nothing wrong: GL has refused no call, and every draw leaves a mark.",
  about:
    "An error means that the picture is surely not what was meant. A note may be just what you meant.",
};

export function inWords(finding: PageFinding): Finding {
  const { about, isError, site, object, draws, pass } = finding;
  const known = {
    object,
    site,
    pass: pass ?? undefined,
    severity: isError ? "error" : "note",
  } as const;
  if ("message" in about) return { ...known, ...about };
  const others =
    draws > 1
      ? ` So ${draws === 2 ? "does one more" : `do ${(draws - 1).toLocaleString("en")} more`}.`
      : "";
  const lead = `${object}${site && about.cause !== "culled" ? `, at ${site},` : ""} leaves no mark${pass === null ? "" : " on its render target"}.${others}`;
  return "pixel" in about
    ? {
        ...known,
        cause: about.cause,
        message: `${lead} ${wordsForUnseen(about, finding.seesThrough)}`,
        pixel: about.pixel,
      }
    : {
        ...known,
        cause: about.cause,
        message: `${lead} ${wordsForLost(about, finding)}`,
        vertex: about.vertices[0]?.index ?? 0,
      };
}

export function findingsOfPage(reading: Reading): Findings | undefined {
  const keep = ({ findings }: SlowAnswer<"diagnose">) => ({
    found: findings.map(inWords),
    more: 0,
    unknown: 0,
  });
  return reading.slowly("diagnose", { withNotes: true }, keep, reading.whole);
}

export function asExplanation({
  object,
  cause,
  message,
  severity = "note",
  site = "",
}: Finding): PageExplanation {
  const [, file = "", line = 0] = /^(.*)[: ](\d+)$/.exec(site) ?? [];
  return { object, cause, message: withoutBackticks(message), severity, file, line: Number(line) };
}
