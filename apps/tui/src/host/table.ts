import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The coach's table, which the build puts beside the bundle. */
export async function loadTable(): Promise<Uint8Array> {
  return readFileSync(join(__dirname, "table.bin"));
}
