import { cannotLoad } from "../base/words.js";
import type { PageRef } from "../model/command.js";
import type { Page } from "../model/page.js";
import { failed, refuse, type Result } from "../model/result.js";
import type { Shell } from "./shell.js";

/** The pages that cannot be shown without the coach. */
const COACHED: readonly PageRef["kind"][] = ["review", "playbook", "figures", "recap", "duel"];

export function needsCoach(pages: readonly PageRef[]): boolean {
  return pages.some(({ kind }) => COACHED.includes(kind));
}

/** Adds the top page that can still be built, and closes any above it. */
export async function withPage(result: Result, shell: Shell): Promise<Result & { page?: Page }> {
  const { state } = result;
  const ref = state.pages.at(-1);
  if (!ref) return result;
  const pages = await import("./pages.js").catch(() => undefined);
  if (!pages) return refuse({ ...state, pages: [] }, cannotLoad("That page"));
  try {
    const page = await pages.buildPage(ref, state, shell);
    if (page) return { ...result, page };
  } catch (error) {
    return failed({ ...state, pages: [] }, error);
  }
  return withPage({ ...result, state: { ...state, pages: state.pages.slice(0, -1) } }, shell);
}
