import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const BUILD = fileURLToPath(new URL("../build", import.meta.url));
const FOLDER = "/games/dice";

/** Serves a build as the strictest static host would: from a sub-folder, with a tight policy. */
export async function serve(build = BUILD) {
  const files = sirv(build, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${FOLDER}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length);
    response.setHeader("Content-Security-Policy", "default-src 'self'");
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${FOLDER}/`,
    stop: () => server.close().closeAllConnections(),
  };
}
