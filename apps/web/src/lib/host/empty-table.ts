import { startController, type View } from "@poker-dice/controller";

/** What the build draws: a new game's table, less all that would be wrong for a returning player. */
export async function emptyTable(): Promise<View> {
  const nothing = async (): Promise<undefined> => undefined;
  const controller = await startController({
    terminal: false,
    storage: { read: nothing, update: nothing, move: nothing, list: async function* () {} },
    now: () => new Date(),
    randomBytes: (count) => new Uint8Array(count),
    loadSolution: async () => new Uint8Array(),
    askToOpen: nothing,
    askToSave: nothing,
    askToShare: nothing,
    showProgress: nothing,
  });
  const view = await new Promise<View>((resolve) => controller.subscribe(resolve));
  const [undo, roll, hint] = view.buttons;
  return {
    ...view,
    name: { kind: "", label: "" },
    round: "",
    status: "",
    buttons: [undo, { ...roll, enabled: false }, hint],
  };
}
