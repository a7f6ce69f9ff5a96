import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { WEB_BUILD } from "../host/built-files.js";
import { write } from "../host/standard-output.js";
import { Failure, numberFlag, refuseOperands, type CommandLine } from "./arguments.js";
import { DEFAULT_PORT } from "./help.js";

const HOST = "127.0.0.1";

export async function web(line: CommandLine): Promise<void> {
  refuseOperands(line);
  const port = numberFlag(line, "port", DEFAULT_PORT, 65535);
  if (!existsSync(join(WEB_BUILD, "index.html")))
    throw new Failure("The web app is not built. Run npm run web in the checkout.");

  const server = createServer(serveBuild());
  await once(server.listen(port, HOST), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE")
      throw new Failure(`Cannot use port ${port}: ${error.message}.`);
    throw new Failure(
      `Port ${port} is already in use. If Poker Dice is running there, open http://${HOST}:${port}/. ` +
        "Otherwise free the port, or choose another with --port; a browser keeps separate games for each.",
    );
  });
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  write(`Poker Dice is at ${address}\nPress Ctrl+C to stop.\n`);
  if (!line.switches.has("no-open")) openBrowser(address);
}

function serveBuild(): RequestListener {
  // With `dev`, sirv looks for each file when it is asked for, so a rebuild is served as it comes.
  const serve = sirv(WEB_BUILD, { dev: true, etag: true });
  return (request, response) => {
    // sirv throws on a range that runs backwards, and a server may always send the whole file.
    delete request.headers.range;
    // A rebuild may remove a file at any moment.
    response.on("pipe", (file) => {
      file.on("error", () => response.destroy());
      response.on("close", () => file.destroy());
    });
    try {
      serve(request, response);
    } catch {
      response.destroy();
    }
  };
}

function openBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => write("No browser could be started, so open that address yourself.\n"))
    .unref();
}
