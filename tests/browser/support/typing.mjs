// Types in the editor at a person's speed, so that messages come and go between the keys.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./until.mjs";

const keyInterval = 250;

const shader = `void main() {
float a = 0.5;
float b = a;
gl_FragColor = vec4(b);
}`;

export const typingPage = `<!doctype html><script src="glassbox.js"></script>
  <glassbox-view id="view" panels="editor"><script type="x-shader/x-fragment">${shader}</script></glassbox-view>
  <script>
    const all = (selector) => [...view.shadowRoot.querySelectorAll(selector)];
    const code = () => all(".cm-line").map((line) => line.textContent).join("\\n");
    // Each message, after the text of the line above it.
    const messages = () => all(".problem-message").map((message) => {
      let above = message;
      while (!above.matches(".cm-line")) above = above.previousElementSibling;
      return above.textContent;
    });
  </script>`;

/** `page` is one of engines.mjs. */
export async function checkTyping(t, page, address) {
  async function open() {
    await page.goto(address);
    await until(() => page.evaluate('code().includes("main")'), "the editor");
  }
  /** A capitalised word is a key's name. Anything else is typed letter by letter. */
  async function type(...keys) {
    for (const key of keys.flatMap((each) => (/^[A-Z]\w+$/.test(each) ? each : [...each]))) {
      await page.press(key);
      await sleep(keyInterval);
    }
  }
  async function clickEndOf(line) {
    const { right, top } = await page.evaluate(
      `all(".cm-line")[${line - 1}].getBoundingClientRect().toJSON()`,
    );
    await page.click(Math.round(right - 30), Math.round(top + 8));
  }
  const messageUnder = (text) =>
    until(
      async () => (await page.evaluate("messages()")).includes(text),
      `a message under "${text}"`,
    );

  await open();
  let expected = await page.evaluate("code()");
  assert.equal(expected.trimEnd(), shader);
  /** Asserts that the whole text is what it was, but for this. */
  async function changed(from, to) {
    expected = expected.replace(from, to);
    assert.equal(await page.evaluate("code()"), expected);
  }

  await t.test("typing at the end of a line with a message keeps the line break", async () => {
    await clickEndOf(2);
    await type("Backspace");
    await messageUnder("float a = 0.5");
    await type("; // fixed");
    await changed("0.5;", "0.5; // fixed");
    await until(() => page.evaluate("messages().length === 0"));
  });

  await t.test("Enter, Backspace and Delete beside a message change one character", async () => {
    await clickEndOf(3);
    await type("ArrowLeft", "x");
    await changed("= a;", "= ax;");
    await messageUnder("float b = ax;");
    await type("End", "Enter");
    await changed("ax;", "ax;\n");
    await messageUnder("float b = ax;");
    await type("Backspace");
    await changed("ax;\n", "ax;");
    await type("Delete");
    await changed("ax;\n", "ax;");
    await messageUnder("float b = ax;gl_FragColor = vec4(b);");
    await type("Enter", " ");
    await changed("ax;", "ax;\n ");
    await messageUnder("float b = ax;");
    await type("Backspace", "Backspace");
    await changed("ax;\n ", "ax;");
    await type("Enter");
    await changed("ax;", "ax;\n");
  });

  await t.test("the arrows step over a message, and its neighbours can be typed in", async () => {
    await messageUnder("float b = ax;");
    await type("ArrowLeft", " ", "ArrowRight", " ", "Home", "ArrowUp", " ");
    await changed("float b = ax;\n", " float b = ax; \n ");
    await type("ArrowDown", "End", " ");
    await changed("vec4(b);", "vec4(b); ");
    await type("ArrowUp", "ArrowUp", "End", "1");
    await changed("fixed", "fixed1");
  });

  await t.test("a message under the last line takes nothing from it", async () => {
    await clickEndOf(3);
    await type("ArrowLeft", "ArrowLeft", "Backspace");
    await changed("ax;", "a;");
    await clickEndOf(5);
    await type("Delete", "x");
    await changed(/}\n?$/, "}x");
    await messageUnder("}x");
    await type("y", "Enter", "z", "ArrowUp", "End", "w");
    await changed("}x", "}xyw\nz");
  });

  await t.test("what was typed is what is saved", async () => {
    await open();
    await until(async () => (await page.evaluate("code()")) === expected, "the saved text");
  });
}
