import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unlessMissing } from "./errors.js";

/** The checkout and the installed package have the same layout. */
export const WEB_BUILD = join(__dirname, "../../web/build");

/** The coach's solution. The build puts it beside the bundle, but the package has only the web app's copy. */
export async function loadSolution(): Promise<Uint8Array> {
  return unlessMissing(() => readFileSync(join(__dirname, "table.bin"))) ?? readWebCopy();
}

function readWebCopy(): Uint8Array {
  const assets = join(WEB_BUILD, "_app/immutable/assets");
  const name = unlessMissing(() => readdirSync(assets))?.find((file) =>
    /^table\..*bin$/.test(file),
  );
  if (!name) throw new Error("table.bin is missing");
  return readFileSync(join(assets, name));
}
