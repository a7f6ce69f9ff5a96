import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { printable } from "@poker-dice/controller";
import sirv from "sirv";
import { WEB_BUILD } from "../host/built-files.js";
import { write } from "../host/standard-output.js";
import { Failure, numberFlag, refuseOperands, type CommandLine } from "./arguments.js";
import { DEFAULT_PORT } from "./help.js";

const LOOPBACK = "127.0.0.1";

export async function web(line: CommandLine): Promise<void> {
  refuseOperands(line);
  const port = numberFlag(line, "port", DEFAULT_PORT, 65535);
  if (!existsSync(join(WEB_BUILD, "index.html")))
    throw new Failure("The web app is not built. Run npm run web in the checkout.");

  // A bare --host is empty, for which Node listens on every address.
  const host = line.values.get("host") ?? LOOPBACK;
  const server = createServer(serveBuild());
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRNOTAVAIL" || error.syscall === "getaddrinfo")
      throw new Failure(`${printable(host)} is not an address of this computer. Try --host alone.`);
    if (error.code !== "EADDRINUSE")
      throw new Failure(`Cannot use port ${port}: ${error.message}.`);
    throw new Failure(
      `Port ${port} is already in use. If Poker Dice is running there, open ${urlOf(host || LOOPBACK, port)}. ` +
        "Otherwise free the port, or choose another with --port; a browser keeps separate games for each.",
    );
  });
  const bound = server.address() as AddressInfo;
  const isEverywhere = ["::", "0.0.0.0"].includes(bound.address);
  const url = urlOf(isEverywhere ? LOOPBACK : host, bound.port);
  write(`Poker Dice is at ${url}\n`);
  if (isEverywhere) write(onTheNetwork(bound.port));
  write("Press Ctrl+C to stop.\n");
  if (!line.switches.has("no-open")) openBrowser(url);
}

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

function onTheNetwork(port: number): string {
  const urls = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => urlOf(address, port));
  return urls.length > 0
    ? `On a phone on the same network, open ${urls.join(" or ")}\n`
    : "This computer is on no network, so a phone cannot reach it.\n";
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

function openBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => write("No browser could be started, so open that address yourself.\n"))
    .unref();
}
