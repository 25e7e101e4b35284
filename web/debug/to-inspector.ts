// Sends a page's calls straight to the inspector's module.
import { Attention } from "../capture/attention";
import type { Destination } from "../capture/log-queue";
import { takeUnsentNames } from "../capture/names";
import type { Purpose } from "../capture/recorder";
import { runCommand } from "../engine/commands";
import { type InspectorModule, startInspector } from "../inspector/frame";
import { recordCalls } from "../inspector/record-calls";

export function sendNames(module: InspectorModule): void {
  const names = takeUnsentNames();
  if (names.length > 0) runCommand(module, 0, { do: "names", names });
}

function destinationIn(module: InspectorModule): Destination {
  return {
    follow(context, following) {
      const unknown = runCommand<string | null>(module, context, { do: "follow", ...following });
      if (unknown) throw new Error(`The inspector has no call "${unknown}".`);
    },
    record(context, log, followsShowing) {
      sendNames(module);
      return recordCalls(module, context, log, followsShowing);
    },
    unfollow: (context) => runCommand(module, context, { do: "unfollow" }),
  };
}

export const toInspector: Purpose = {
  destination: () => startInspector().then(destinationIn),
  attention: () => new Attention(),
};
