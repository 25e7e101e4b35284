import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../../", import.meta.url));
export const dist = join(root, "dist");

const types = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/** Serves a folder on loopback, and beside it whatever a test puts there with `add`. */
export async function startServer(folder = dist) {
  const added = new Map();
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
    requests.push(path);
    try {
      const { body, headers, until } = added.get(path) ?? {
        body: await readFile(join(folder, path)),
      };
      await until;
      response.writeHead(200, {
        "content-type": types[extname(path)] ?? "application/octet-stream",
        "cache-control": "no-store",
        ...headers,
      });
      response.end(body);
    } catch {
      response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /** The path of each so far. That of a WebSocket is among them. */
    requests,
    /** `until` holds the answer back until that promise resolves. Returns the file's address. */
    add(path, body, { headers, until } = {}) {
      added.set(path, { body, headers, until });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
