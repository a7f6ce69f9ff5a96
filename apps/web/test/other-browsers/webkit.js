import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { findProgram } from "./programs.js";

/** WebKitGTK on a display of its own, driven by plain WebDriver. */
export async function openWebKit() {
  const port = await freePort();
  const driver = spawn(
    findProgram("xvfb-run"),
    ["-a", findProgram("WebKitWebDriver"), "--host=127.0.0.1", `--port=${port}`],
    { stdio: "ignore", detached: true },
  );
  // The group holds the display, the driver and the browser.
  const stop = () => process.kill(-driver.pid);

  let path = "";
  async function call(command, body, method = "POST") {
    const url = `http://127.0.0.1:${port}${path}/${command}`;
    const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${command}: ${value.error} ${value.message}`);
    return value;
  }
  const find = async (xpath) =>
    `element/${Object.values(await call("element", { using: "xpath", value: xpath }))[0]}`;

  try {
    await expect(() => call("status", undefined, "GET")).toPass({ timeout: 30_000 });
    const [binary] = /\/.*MiniBrowser$/m.exec(execFileSync("dpkg", ["-S", "MiniBrowser"]));
    const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
    path = `/session/${(await call("session", { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  return {
    visit: (url) => call("url", { url }),
    reload: () => call("refresh", {}),
    evaluate: (code) => call("execute/sync", { script: `return (${code})()`, args: [] }),
    click: async (xpath) => call(`${await find(xpath)}/click`, {}),
    upload: async (xpath, text) => call(`${await find(xpath)}/value`, { text }),
    close: async () => stop(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
