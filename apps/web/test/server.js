import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const BUILD = fileURLToPath(new URL("../build", import.meta.url));
const FOLDER = "/games/dice";

/**
 * Serves a build as the strictest static host would: from a sub-folder, with a tight policy.
 * `quirks` gives names that this host redirects to another, or with `null` does not have.
 * @param {Record<string, string | null>} quirks
 */
export async function serve(build = BUILD, quirks = {}) {
  const files = sirv(build, { dev: true });
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url ?? "", "http://127.0.0.1");
    const quirk = quirks[pathname.slice(FOLDER.length + 1)];
    if (!pathname.startsWith(`${FOLDER}/`) || quirk === null)
      return void response.writeHead(404).end();
    if (quirk !== undefined)
      return void response.writeHead(301, { location: `${FOLDER}/${quirk}${search}` }).end();
    request.url = pathname.slice(FOLDER.length);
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
