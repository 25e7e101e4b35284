// tools/split_streams.py rearranges a module's bytes, and the page has to get back every one.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { transformSync } from "esbuild";

const root = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, root));
const { code } = transformSync(read("web/engine/instantiate.ts"), { loader: "ts" });
const { joinStreams } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
const joined = (split) => Buffer.from(joinStreams(new Uint8Array(split)));

test("the modules that are shipped come back as they were linked", () => {
  for (const name of ["engine", "obj"]) {
    const split = gunzipSync(read(`build/wasm/${name}.split.gz`));
    assert.ok(joined(split).equals(read(`build/wasm/${name}.wasm`)), name);
  }
});

test("any bytes come back, even where the code ends in the middle of an instruction", () => {
  const modules = Array.from({ length: 300 }, (_, seed) => {
    const noise = createHash("sha512").update(`${seed}`).digest();
    const section = noise.subarray(0, seed % noise.length);
    // The preamble, the code section's id and size, its contents, and something after it.
    return Buffer.from([...Buffer.from("\0asm\x01\0\0\0"), 10, section.length, ...section, 11, 0]);
  });
  const script = `import sys; from tools.split_streams import split_streams
for line in sys.stdin: print(split_streams(bytes.fromhex(line)).hex())`;
  const lines = execFileSync("python3", ["-c", script], {
    cwd: fileURLToPath(root),
    input: modules.map((each) => each.toString("hex")).join("\n"),
    encoding: "utf8",
    maxBuffer: 2 ** 24,
  });
  const splits = lines
    .trim()
    .split("\n")
    .map((line) => Buffer.from(line, "hex"));
  assert.deepEqual(splits.map(joined), modules);
});
