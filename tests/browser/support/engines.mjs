// Chromium, Firefox and WebKit behind one small interface. Each has a driver of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { findProgram, launchChromium } from "./browser.mjs";
import { until } from "./until.mjs";

const viewport = { width: 1100, height: 700 };

/** Firefox and WebKit have WebGL only on a screen, so they get a virtual one. */
async function startScreen(t) {
  const screen = spawn(findProgram("Xvfb"), ["-displayfd", "1", "-screen", "0", "1400x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  t.after(() => screen.kill());
  const [display] = await once(screen.stdout, "data");
  return {
    ...process.env,
    DISPLAY: `:${String(display).trim()}`,
    WAYLAND_DISPLAY: "",
    GDK_BACKEND: "x11",
  };
}

/** Playwright's pages and Puppeteer's are alike in all that is needed here. */
function drive(browser, page) {
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

async function startChromium() {
  const browser = await launchChromium();
  return drive(browser, await browser.newPage({ viewport }));
}

async function startFirefox(t) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    headless: false,
    env: await startScreen(t),
    extraPrefsFirefox: { "webgl.force-enabled": true },
    defaultViewport: viewport,
    timeout: 180_000,
  });
  const [page] = await browser.pages();
  page.setDefaultTimeout(120_000);
  return drive(browser, page);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebDriver's codes for the keys that are not characters. */
const keyCodes = {
  Backspace: "\uE003",
  Enter: "\uE006",
  End: "\uE010",
  Home: "\uE011",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  Delete: "\uE017",
};

async function startWebKit(t) {
  const env = await startScreen(t);
  const port = await freePort();
  const driver = spawn(findProgram("WebKitWebDriver"), [`--port=${port}`], {
    env,
    stdio: "ignore",
  });
  t.after(() => driver.kill());
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  await until(() => call("GET", "/status").catch(() => false), "WebKitWebDriver");
  const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
  const session = `/session/${(await call("POST", "/session", { capabilities })).sessionId}`;
  const post = (path, body) => call("POST", session + path, body);
  const act = (type, ...actions) => post("/actions", { actions: [{ type, id: type, actions }] });
  await post("/window/rect", { width: viewport.width, height: viewport.height + 100 });
  return {
    goto: (url) => post("/url", { url }),
    evaluate: (expression) => post("/execute/sync", { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act(
        "pointer",
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ),
    press(key) {
      const value = keyCodes[key] ?? key;
      return act("key", { type: "keyDown", value }, { type: "keyUp", value });
    },
    screenshot: async () => Buffer.from(await call("GET", `${session}/screenshot`), "base64"),
    close: () => call("DELETE", session),
  };
}

export const engines = { Chromium: startChromium, Firefox: startFirefox, WebKit: startWebKit };
