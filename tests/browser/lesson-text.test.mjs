// Formulas, tables, colours and pictures in lesson text.
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { micromark } from "micromark";
import { PNG } from "pngjs";
import { assertAccessible } from "./support/axe.mjs";
import { fromDisk, nextFrames, useBrowser } from "./support/browser.mjs";
import {
  exportedText,
  loadFiles,
  png,
  press,
  ready,
  sceneTag,
  shareAddress,
  squareScene,
} from "./support/editing.mjs";
import { seeded } from "./support/seeded.mjs";

const browser = useBrowser();
const tex = String.raw;
const phone = { viewport: { width: 390, height: 800 } };
const strict = {
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};
const rust = [200, 100, 50];
const rustPng = png(40, 20, () => rust);

function sceneWith(text, more = {}) {
  return { ...squareScene(), text, ...more };
}

function viewOf(scene, panels = "text") {
  return `<main><glassbox-view id="view" panels="${panels}">${sceneTag(scene).replace(/(?<=.)<(?!\/script>$)/gs, "\\u003c")}</glassbox-view></main>`;
}

async function settled(page) {
  await ready(page);
  await page.locator(".untypeset.loading").first().waitFor({ state: "detached" });
  await nextFrames(page);
  return page;
}

async function openScene(t, scene, { panels, ...options } = {}) {
  return settled(await browser.openHtml(t, viewOf(scene, panels), options));
}

async function show(page, text, more) {
  await page.evaluate((scene) => view.load(scene), sceneWith(text, more));
  await settled(page);
}

function requested(page) {
  return page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name.replace(/.*\//, "")),
  );
}

/** The text's HTML, without Lit's comments and the attributes that every link is given. */
async function proseHtml(page) {
  const html = await page.locator(".prose").innerHTML();
  return html.replace(/<!--.*?-->| target="_blank" rel="noreferrer"/g, "").trim();
}

/** What CommonMark makes of a text when pictures are off. */
function plainHtml(text) {
  const extensions = [{ disable: { null: ["labelStartImage"] } }];
  return micromark(text, { extensions }).replaceAll("&quot;", '"').trim();
}

/** With a formula after it, so that it is the typesetter that reads the text. */
async function assertReadsPlainly(page, text) {
  await show(page, `${text}\n\n$x$`);
  const html = await proseHtml(page);
  assert.equal(html.slice(0, html.lastIndexOf("<p>")).trim(), plainHtml(text));
  assert.equal(await page.locator("math").count(), 1);
}

const released = [
  "$5 and $6",
  "$5-$10",
  "5$ or 6$",
  "US$5 or CA$ 7",
  "$HOME/$PATH",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: these are a shell's variables.
  "${HOME}/${PATH}",
  "costs $5, or $6.",
  "**$5** and *$6*",
  'Price ($) and cost ($), or "$" and "$"',
  "Rated $, $$ or $$$",
  tex`\$x\$ and \$\$y\$\$`,
  "$5 or `6$`",
  "a | b",
].join("\n\n");

test("dollar signs in released text read as they did, and load no script", async (t) => {
  const page = await openScene(t, sceneWith(released));
  assert.equal(await proseHtml(page), plainHtml(released));
  await show(page, "```\n$x$\n| - |\n```\n\n~~~\n$$y$$\n~~~\n\n    $z$\n\n`$x$`");
  assert.ok(!(await requested(page)).includes("glassbox-text.js"));

  await assertReadsPlainly(page, released);
  await assertReadsPlainly(page, "- $5\n- 6$\n\n`$x$`, `$$x$$` and `[a](color:x)`");
  await assertReadsPlainly(page, "[a](https://example.org/$x$) and <https://example.org/$y$>");
  await show(page, "```\n$x$\n```\n\n~~~\n$$y$$\n~~~\n\n    $z$\n\n$w$");
  assert.deepEqual(await page.locator("pre").allTextContents(), ["$x$\n", "$$y$$\n", "$z$\n"]);
  assert.deepEqual(await page.locator("math").allTextContents(), ["w"]);
});

test("no sentence of prices is taken for a formula", async (t) => {
  const { oneOf, several, whole } = seeded(7);
  const amount = () => oneOf(`${whole(100)}`, `${whole(10)}.99`, `1,${100 + whole(900)}`, "5k");
  const before = () => oneOf("$", "$", "US$", "-$", "~$") + amount();
  const sentence = (price) =>
    several(2 + whole(4), () => oneOf(price(), price(), `(${price()})`, `**${price()}**`))
      .map((each) => each + oneOf(" and ", ", ", "-", "/", " to ", ". Then ", "\nor ", "–"))
      .join("")
      .concat("so.");
  const text = several(400, () => sentence(oneOf(before, before, () => `${amount()}$`)));
  await assertReadsPlainly(await openScene(t, sceneWith("")), text.join("\n\n"));
});

test("formulas are MathML, inline and displayed, and Markdown leaves them alone", async (t) => {
  const page = await openScene(t, sceneWith("$x$"));
  for (const [text, ...formulas] of [
    ["It costs $5, and $a*b*c$ is $6.", ["inline", "a∗b∗c"]],
    [tex`*$a_1$* and ($\{b\}$), $\$2$.`, ["inline", "a1"], ["inline", "{b}"], ["inline", "$2"]],
    ["$a +\nb$", ["inline", "a+b"]],
    ["设$x$为", ["inline", "x"]],
    [tex`$\newcommand{\twice}[1]{#1#1} \twice{a}$`, ["inline", "aa"]],
    ["So $$a<b$$ holds", ["block", "a<b"]],
    ["$$\na\n+ b\n=\nc\n$$", ["block", "a+b=c"]],
    ["> $$\n> a\n> > b\n> $$", ["block", "a>b"]],
    ["- One\r\n  $$\r\n  a\r\n  $$", ["block", "a"]],
    ["```math\na\n\n= b\n```", ["block", "a=b"]],
  ]) {
    await show(page, text);
    const found = await page
      .locator("math")
      .evaluateAll((all) => all.map((m) => [m.getAttribute("display") ?? "inline", m.textContent]));
    assert.deepEqual(found, formulas, text);
  }
  await show(page, tex`Half ($\frac{1}{2}$), of $5.`);
  assert.deepEqual(await page.locator("mfrac > mn").allTextContents(), ["1", "2"]);
  assert.equal(await page.locator(".prose").textContent(), "Half (12), of $5.");
});

test("bad TeX shows its source and a reason, and sizes are bounded", async (t) => {
  const page = await openScene(t, sceneWith("$x$"));
  for (const [source, reason] of [
    [tex`\frac{1}{`, /expected '}'/],
    [tex`\nosuch x`, /\\nosuch/],
    [tex`\def\a{\a\a}\a`, /macros go on too long/],
    [`${"{".repeat(2400)}x${"}".repeat(2400)}`, /cannot be read|too long/],
    ["x+".repeat(6000), /too long/],
    [tex`\href{https://example.org}{x}`, /\\href/],
    [tex`\includegraphics{https://example.org/a.png}`, /\\includegraphics/],
    [tex`\style{position:fixed}{x}`, /\\style/],
    [tex`\ref{a}`, /not supported/],
    [tex`\rule{9999em}{1em}`, /too large/],
    [tex`\raisebox{-9999in}{x}`, /too large/],
    [tex`\def\arraystretch{9999}\begin{array}{c}a\\b\end{array}`, /too large/],
    [tex`\def\a{${"x".repeat(3000)}}${tex`\a`.repeat(900)}`, /too long/],
    [tex`\def\a#1{\a{#1#1}}\a{x}`, /too long/],
  ]) {
    await show(page, `Before $${source}$ and $y$`);
    assert.equal(await page.locator(".bad-tex code").textContent(), source);
    assert.match(await page.locator(".bad-tex small").textContent(), reason);
    assert.deepEqual(await page.locator("math").allTextContents(), ["y"]);
  }
});

test("wide formulas and tables scroll by the keys, and do not widen the page", async (t) => {
  const sum = "a+".repeat(40);
  const table = `|${" heading |".repeat(12)}\n|${" - |".repeat(12)}`;
  const page = await openScene(
    t,
    sceneWith(`$${sum}b$, $x$\n\n$$${sum}b$$\n\n$$y$$\n\n${table}`),
    phone,
  );
  for (const selector of ["html", ".sheet", ".prose"])
    assert.ok(
      await page.locator(selector).evaluate((box) => box.scrollWidth <= box.clientWidth + 4),
      selector,
    );
  const stops = await page.locator(".prose [tabindex='0']").all();
  assert.equal(stops.length, 3);
  for (const stop of stops) {
    await stop.press("ArrowRight");
    await page.waitForFunction((box) => box.scrollLeft > 0, await stop.elementHandle());
  }
  await assertAccessible(page, "wide text");
});

test("a matrix's brackets have its full height with no maths font", async (t) => {
  const page = await openScene(t, sceneWith("$x$"));
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("math { font-family: monospace } mtable { visibility: hidden }");
    view.shadowRoot.adoptedStyleSheets.push(sheet);
  });
  for (const kind of ["bmatrix", "pmatrix", "vmatrix", "Vmatrix", "cases"]) {
    await show(page, tex`$$\begin{${kind}} 1 \\ 2 \\ 3 \\ 4 \end{${kind}}$$`);
    const { width, height, data } = PNG.sync.read(await page.locator(".display").screenshot());
    const inked = Array.from({ length: height }, (_, y) =>
      data.subarray(4 * width * y, 4 * width * (y + 1)).some((byte) => byte < 200),
    );
    const rows = await page.locator("mtable").evaluate((table) => table.clientHeight);
    assert.ok(rows > 60 && inked.filter(Boolean).length > 0.9 * rows, kind);
  }
});

test("a table has headings, alignment and formulas", async (t) => {
  const text = "| Term | Price |\n| :-: | --: |\n| $|x|$ | $5 |\n| `a\\|b` | $6 |";
  const page = await openScene(t, sceneWith(text));
  assert.deepEqual(await page.locator(".prose th").allTextContents(), ["Term", "Price"]);
  const cells = await page
    .locator(".prose td")
    .evaluateAll((all) => all.map((td) => `${getComputedStyle(td).textAlign} ${td.textContent}`));
  assert.deepEqual(cells, ["center |x|", "right $5", "center a|b", "right $6"]);
  assert.equal(await page.locator("td math").count(), 1);
});

const predict = {
  question: tex`What is $\cos 60^\circ$?`,
  options: [tex`$\frac{1}{2}$`, tex`about $\frac{\sqrt{3}}{2}$`, "*$5* or $6"],
  answer: tex`$\frac{1}{2}$`,
  because: tex`It is $$\textcolor{x}{\sin 30^\circ}$$`,
};

test("a prediction and the text above the editor have formulas", async (t) => {
  const page = await openScene(t, sceneWith("So $a^2$.", { predict }), { panels: "text editor" });
  assert.equal(await page.locator(".prediction > p msup").count(), 1);
  // Chromium's own names, since Playwright works names out in another way.
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const names = nodes.filter(({ role }) => role?.value === "button").map(({ name }) => name.value);
  for (const name of ["1/2", "about √3/2", "*$5* or $6"])
    assert.ok(names.includes(name), `${names}`);

  await page.locator(".prediction button:has(msqrt)").click();
  assert.equal(await page.locator(".verdict").textContent(), "No: the answer is “12”.");
  assert.equal(await page.locator(".verdict mfrac").count(), 1);
  assert.equal(await page.locator(".prediction math[display=block]").count(), 1);
  await page.getByRole("tab", { name: "Edit" }).click();
  assert.equal(await page.locator(".brief msup").textContent(), "a2");
});

function colorsOf(locator) {
  return locator.evaluateAll((all) =>
    all.map((each) => getComputedStyle(each).color.match(/\d+/g).map(Number)),
  );
}

/** By WCAG 2's definition. */
function contrast(...colors) {
  const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
  const [a, b] = colors.map((color) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, part, i) => sum + part * linear(color[i] / 255), 0.05),
  );
  return Math.max(a / b, b / a);
}

function hue([r, g, b]) {
  return (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI;
}

const eitherScheme = { head: "<style>:root { color-scheme: light dark }</style>" };

test("words and terms have a thing's hue, readable in light and dark", async (t) => {
  const colors = [
    [255, 255, 0],
    [0, 0, 255],
    [255, 160, 180],
    [0, 40, 20],
    rust,
    [255, 255, 255],
    [128, 128, 128],
    [0, 0, 0],
  ];
  const objects = colors.map((color, i) => ({
    name: `Arm ${i}`,
    mesh: "square",
    color: `#${Buffer.from(color).toString("hex")}`,
  }));
  const text = objects.map(
    ({ name }) => tex`[arm](<color:${name}>) $\textcolor{${name}}{a} + \color{${name}} b$`,
  );
  const page = await openScene(t, sceneWith(text, { objects }), eitherScheme);
  assert.equal(await page.locator(".prose a").count(), 0);
  for (const [colorScheme, paper] of [
    ["light", [255, 255, 255]],
    ["dark", [0x14, 0x17, 0x1d]],
  ]) {
    await page.emulateMedia({ colorScheme });
    const words = await colorsOf(page.getByText("arm", { exact: true }));
    const terms = await colorsOf(page.locator("mi"));
    assert.deepEqual(
      terms,
      words.flatMap((color) => [color, color]),
    );
    for (const [i, color] of colors.entries()) {
      const what = `${color} became ${words[i]} in ${colorScheme}`;
      assert.ok(contrast(words[i], paper) >= 4.5, what);
      assert.ok(Math.abs(hue(words[i]) - hue(color)) < 2, what);
      if (contrast(color, paper) > 6) assert.deepEqual(words[i], color);
    }
  }
});

test("a colour follows its control, and other names are left to TeX or plain", async (t) => {
  const options = { Green: "#006000", Blue: "#0000c0" };
  const controls = [{ name: "Paint", type: "choice", sets: "Square.color", options }];
  const text = tex`[it](color:Square) [other](color:constructor) $\textcolor{blue}{a} \textcolor{x}{b}$`;
  const scene = sceneWith(text, { ...squareScene({ color: options.Green }), controls });
  const page = await openScene(t, scene, { panels: "text controls" });
  const words = (name) => colorsOf(page.locator(".prose").getByText(name, { exact: true }));
  assert.deepEqual(await words("it"), [[0, 0x60, 0]]);
  await page.getByText("Blue", { exact: true }).click();
  await nextFrames(page);
  assert.deepEqual(await words("it"), [[0, 0, 0xc0]]);
  assert.deepEqual(await words("other"), await colorsOf(page.locator(".prose")));
  const [named, axis] = await colorsOf(page.locator("mi"));
  assert.deepEqual(named, [0, 0, 255]);
  assert.ok(Math.abs(hue(axis)) < 10 && axis[0] > 150, "x is red");
});

async function assertShowsRust(page, name) {
  const picture = page.getByRole("img", { name, exact: true });
  await picture.evaluate((each) => each.decode?.());
  const { width, height, data } = PNG.sync.read(await picture.screenshot());
  const middle = 4 * ((height >> 1) * width + (width >> 1));
  assert.deepEqual([...data.subarray(middle, middle + 3)], rust, name);
  assert.ok(Math.abs(width - 2 * height) <= 3, `${name} is ${width} by ${height}`);
}

const rustSvg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="2" height="1" fill="rgb(${rust})"/></svg>`;

test("the scene's pictures show, each fetched once", async (t) => {
  browser.server.add("/own.png", rustPng);
  browser.server.add("/my drawing.svg", rustSvg);
  const text = `![Costs $x$](own.png) [![Drawn](<my drawing.svg>)](https://example.org)
    ![Inside](data:image/png;base64,${rustPng.toString("base64")})`;
  const page = await openScene(t, sceneWith(text));
  await page.locator("a img[src]").waitFor();
  for (const name of ["Costs $x$", "Drawn", "Inside"]) await assertShowsRust(page, name);
  assert.equal((await requested(page)).filter((name) => name === "own.png").length, 1);
});

test("text runs no script, and asks for nothing but the scene's own pictures", async (t) => {
  const full = browser.server.add("/full.png", rustPng);
  const svg = rustSvg.replace("<rect", `<script>top.ran = 1</script><image href="${full}"/><rect`);
  browser.server.add("/busy.svg", svg);
  browser.server.add("/escaped.png", rustPng);
  const page = await openScene(t, sceneWith(""), { allow: /404/ });
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await assertReadsPlainly(
    page,
    [
      `![a](${full}) ![b](${full.replace("http:", "")}) ![c][d] ![e](missing.png) \\![f](escaped.png)`,
      `[d]: ${full}`,
      `A <img src="${full}" onerror="ran = 1"> <script>ran = 1</script> [g](javascript:ran=1)`,
    ].join("\n\n"),
  );
  await show(page, tex`![Busy](busy.svg) $\text{<img src=x onerror="ran = 1">}$`);
  await page.locator(".prose img[src]").waitFor();
  await assertShowsRust(page, "Busy");
  assert.equal(await page.locator(".prose img").count(), 1);
  assert.equal(await page.evaluate(() => window.ran), undefined);
  assert.deepEqual(
    asked.filter((url) => url.includes("full.png")),
    [],
  );
});

test("pictures survive a link and an exported scene", async (t) => {
  const text = ["`![Code](own.png)` ![Own](own.png)", "", "![Drawn](<é b.svg>)"];
  const page = await openScene(t, sceneWith(""), { panels: "text controls editor" });
  const files = {
    "s.json": JSON.stringify(sceneWith(text)),
    "own.png": rustPng,
    "é b.svg": rustSvg,
  };
  assert.equal(await loadFiles(page, files), undefined);
  const linked = await browser.open(t, await shareAddress(page));
  await page.getByRole("tab", { name: "Edit" }).click();
  const exported = await openScene(t, JSON.parse(await exportedText(page, "Save scene file")));
  assert.equal(await exported.locator(".prose code").textContent(), "![Code](own.png)");
  await linked.getByRole("tab", { name: "Lesson" }).click();
  for (const copy of [linked, exported]) {
    await copy.locator(".prose img[src]").waitFor();
    for (const name of ["Own", "Drawn"]) await assertShowsRust(copy, name);
  }
});

test("TeX is hidden while the script loads, and readable if it cannot", async (t) => {
  const page = await openScene(t, sceneWith("Plain."), { allow: /Failed to load/ });
  const route = new Promise((held) => page.route("**/glassbox-text.js", held));
  const whileLoading = await page.evaluate(async (scene) => {
    await view.load(scene);
    const text = view.shadowRoot.querySelector(".prose p");
    return [getComputedStyle(text).visibility, text.clientHeight > 0];
  }, sceneWith("So **$a^2$** is it."));
  assert.deepEqual(whileLoading, ["hidden", true]);
  await (await route).abort();
  await settled(page);
  assert.equal(await page.locator(".prose").innerText(), "So $a^2$ is it.");
});

const everything = tex`[Red](color:x) $\pmb{a} \textcolor{y}{\hat{n}}$ $\oops$

$$\begin{bmatrix} \textcolor{z}{1} & 0 \\ 0 & 1 \end{bmatrix} \tag{1}$$

| A | B |
| - | - |
| 1 | 2 |`;

test("it works under a strict content security policy", async (t) => {
  browser.server.add("/own.png", rustPng);
  const scene = sceneWith(`${everything}\n\n![Own](own.png)`);
  const html = `<!doctype html><script src="/glassbox.js"></script>${viewOf(scene)}`;
  const url = browser.server.add("/strict.html", html, { headers: strict });
  const page = await settled(await browser.open(t, url));
  await assertShowsRust(page, "Own");
  const weight = (mi) => getComputedStyle(mi).fontWeight;
  assert.equal(await page.locator("mi").first().evaluate(weight), "700");
  assert.equal(await page.locator("mtable mtable mtd").count(), 4);
});

test("it works from disk, in a page with no doctype", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "glassbox-text-"));
  t.after(() => rm(folder, { recursive: true }));
  const file = join(folder, "page.html");
  await writeFile(
    file,
    `<script src="${fromDisk("glassbox.js")}"></script>${viewOf(sceneWith(everything))}`,
  );
  const page = await settled(await browser.open(t, pathToFileURL(file).href));
  assert.equal(await page.locator("math").count(), 2);
  assert.equal(await page.locator(".prose td").count(), 2);
});

test("it is accessible in light and dark", async (t) => {
  browser.server.add("/own.png", rustPng);
  const scene = sceneWith(`${everything}\n\n![Own](own.png)`, { predict });
  const page = await openScene(t, scene, { ...phone, ...eitherScheme });
  await press(page, "1/2");
  await assertAccessible(page, "lesson text");
});
