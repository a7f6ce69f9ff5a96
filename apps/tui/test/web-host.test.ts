import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, tempFolder } from "./terminal.js";

/** A computer with these addresses, on which a server opens no socket. Runs in the program. */
function mockNetwork(addresses) {
  const { Server } = process.getBuiltinModule("node:net");
  process.getBuiltinModule("node:os").networkInterfaces = () => ({
    lo: [{ family: "IPv4", address: "127.0.0.1", internal: true }],
    wifi: addresses.map((address) => ({
      family: address.includes(":") ? "IPv6" : "IPv4",
      address,
    })),
  });
  Server.prototype.listen = function (port, host) {
    this.address = () => ({ address: host || "::", port });
    const isOwn = ["", "127.0.0.1", ...addresses].includes(host);
    setTimeout(() =>
      isOwn ? this.emit("listening") : this.emit("error", { code: "EADDRNOTAVAIL" }),
    );
    return this;
  };
}

const WIFI = ["192.168.1.5", "fd00::5"];
const AT = "Poker Dice is at http://127.0.0.1:80/";
const STOP = "Press Ctrl+C to stop.";

test.for([
  [[], WIFI, [AT, STOP]],
  [["--host"], WIFI, [AT, "On a phone on the same network, open http://192.168.1.5:80/", STOP]],
  [["--host"], [], [AT, "This computer is on no network, so a phone cannot reach it.", STOP]],
  [["--host", "fd00::5"], WIFI, ["Poker Dice is at http://[fd00::5]:80/", STOP]],
  [["--host", "10.0.0.9"], WIFI, [expect.stringContaining("10.0.0.9 is not an address of this")]],
])("web %j, on a computer at %j, says where to go", ([args, addresses, lines]) => {
  const mock = join(tempFolder(), "network.cjs");
  writeFileSync(mock, `(${mockNetwork})(${JSON.stringify(addresses)})`);
  const { stdout, stderr } = run(["web", ...args, "--port", "80", "--no-open"], {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(mock)}` },
  });
  expect((stdout + stderr).trim().split("\n")).toEqual(lines);
});
