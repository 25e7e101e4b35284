// Which addresses are the same page. All of them have the same `pathStem`.
import type { Match } from "./match";

/** Mail programs, social networks and analytics add these, and no server looks at them. */
const tracking =
  /^(utm_|mtm_|pk_|hsa_|_hs|mc_[ce]id$|_g[al]$|(fb|g|d|ms|tw|tt|y)cl[k]?id$|[gw]braid$|igshid$|mkt_tok$|srsltid$)/i;

function partsOf(address: string): { path: string; query: string[] } {
  const [, path = "", search] = /^([^?]*)(.*)$/s.exec(address) ?? [];
  const query = [...new URLSearchParams(search)]
    .filter(([name]) => !tracking.test(name))
    .map((pair) => new URLSearchParams([pair]).toString());
  return { path: path.replace(/(?<=\/)index\.(html?|php)$/, ""), query: query.sort() };
}

/** The path and the query, without what makes no difference. */
export function pageName({ pathname, search }: URL | Location = location): string {
  const { path, query } = partsOf(pathname + search);
  return query.length > 0 ? `${path}?${query.join("&")}` : path;
}

/** `view.php?id=1` and `view.php?id=2` are different pages. `view.php?id=1&lang=fr` may be either. */
export function matchPage(saved: string, page = pageName()): Match {
  const [then, now] = [partsOf(saved), partsOf(page)];
  const [onlyThen, onlyNow] = [
    then.query.some((each) => !now.query.includes(each)),
    now.query.some((each) => !then.query.includes(each)),
  ];
  if (onlyThen && onlyNow) return "elsewhere";
  return onlyThen || onlyNow || then.path !== now.path ? "unsure" : "same";
}
