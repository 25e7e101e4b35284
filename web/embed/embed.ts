// embed.html: one view, for pages that allow only an iframe.
import { sharedLink } from "../site/route";
import { reportChecks } from "./checks";
import { agreeToLoad, otherHost, stayOnThisHost } from "./consent";
import { reportHeight } from "./height";
import { followSlides } from "./slides";

async function start(main: HTMLElement): Promise<void> {
  const definition = customElements.get("glassbox-view") as
    | { observedAttributes?: string[] }
    | undefined;
  const parameters = new URLSearchParams(location.search);
  const link = sharedLink();
  if (link !== undefined) parameters.set("link", link);
  addEventListener("hashchange", () => location.reload());
  // Anyone can write a link to this page, so `style`, `onclick` and the like are not passed on.
  const names = definition?.observedAttributes?.filter((name) => parameters.has(name));
  if (!names?.length) {
    main.querySelector(names ? "#usage" : "#missing")?.removeAttribute("hidden");
    return;
  }

  const view = document.createElement("glassbox-view");
  for (const name of names) view.setAttribute(name, parameters.get(name) ?? "");
  const framed = parent !== window;
  if (framed) followSlides(view);
  if (framed) reportChecks(view);

  const src = parameters.get("src") ?? "";
  const foreign = otherHost(src);
  if (foreign) await agreeToLoad(foreign, main.querySelector("#consent") as HTMLElement);
  // For a shared link, the view itself asks before it contacts another host.
  else if (!parameters.has("link")) stayOnThisHost(src);
  main.replaceChildren(view);
  if (foreign) view.focus();

  // The view shows its own failures.
  await view.ready.catch(() => {});
  if (framed && parameters.get("resize") !== "off") reportHeight(main);
}

start(document.querySelector("main") as HTMLElement);
