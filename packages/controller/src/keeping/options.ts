import { OPTION_IDS, type OptionId, type Options } from "../options.js";
import { fieldsOf } from "./notes.js";
import type { SafeStorage } from "./safe-storage.js";

/** @param known What to go on with, for an option that storage does not tell. */
export async function readOptions(storage: SafeStorage, known?: Options): Promise<Options> {
  const read = async (id: OptionId): Promise<[OptionId, boolean]> => {
    const { on = known?.[id] } = fieldsOf(await storage.read(`options/${id}`));
    return [id, on === true];
  };
  return Object.fromEntries(await Promise.all(OPTION_IDS.map(read))) as Options;
}

export function writeOption(storage: SafeStorage, id: OptionId, on: boolean, now: Date): void {
  storage.note(`options/${id}`, JSON.stringify({ at: now.getTime(), on }));
}
