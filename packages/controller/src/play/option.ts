import type { Context } from "../model/context.js";
import { OPTION_IDS, OPTIONS, type OptionId, type Options } from "../model/options.js";
import { tell, type Result } from "../model/result.js";
import type { State } from "../model/state.js";
import { fieldsOf } from "../store/notes.js";

export function toggleOption(state: State, { host }: Context, id: OptionId): Result {
  const on = !state.options[id];
  const { label, effect } = OPTIONS[id];
  return tell(
    { ...state, options: { ...state.options, [id]: on } },
    on ? `${label} is on. ${effect}` : `${label} is off.`,
    { type: "note", key: `options/${id}`, text: JSON.stringify({ at: host.now().getTime(), on }) },
  );
}

/** @param known What to go on with, for an option that storage does not tell. */
export async function readOptions({ notes }: Context, known?: Options): Promise<Options> {
  const read = async (id: OptionId): Promise<[OptionId, boolean]> => {
    const { on = known?.[id] } = fieldsOf(await notes.read(`options/${id}`));
    return [id, on === true];
  };
  return Object.fromEntries(await Promise.all(OPTION_IDS.map(read))) as Options;
}
