// @ts-check
import { setTimeout as sleep } from "node:timers/promises";
import { FRAME_END, openTerminal, PROGRAM } from "../../apps/tui/test/terminal.js";
import { PokerDice } from "../../packages/core/dist/index.js";

/**
 * Runs Node in a pseudo-terminal, timing from outside as a player would.
 * @param {string[]} args
 * @param {string} [home]
 */
export function timedNode(args, home) {
  const start = performance.now();
  // With no answers, no frame of a tumble can pass for the first frame of the next key.
  const terminal = openTerminal([process.execPath, ...args], { home, answers: false });

  /** Resolves to the moment at which the program has written some text. @param {string} text */
  const written = (text) =>
    /** @type {Promise<number>} */ (
      new Promise((resolve) => {
        let seen = "";
        const listener = terminal.child.onData((data) => {
          if (!(seen += data).includes(text)) return;
          resolve(performance.now());
          listener.dispose();
        });
      })
    );

  return {
    terminal,
    /** Milliseconds from launch. @param {string} text */
    until: async (text = FRAME_END) => (await written(text)) - start,
    /** Milliseconds from typing to the answer. @param {string} keys */
    async answer(keys, text = FRAME_END) {
      const [typed, answered] = [performance.now(), written(text)];
      terminal.type(keys);
      return (await answered) - typed;
    },
    async stop() {
      terminal.child.kill();
      await terminal.exited;
    },
  };
}

/** Milliseconds from launch to the game's first frame. @param {string} home */
export async function launch(home) {
  const game = timedNode([PROGRAM], home);
  const ms = await game.until();
  await game.stop();
  return ms;
}

/** The keys of a whole game, and Ctrl+N. Every one is a move and is saved, and none comes twice running. */
export const GAME_KEYS = [..."r12r3r\r".repeat(PokerDice.NUM_ROUNDS), "\x0e"];

/**
 * Milliseconds from one of the keys of game after game to its frame.
 * @param {ReturnType<typeof timedNode>} game
 * @param {number} index
 */
export async function playKey(game, index) {
  const at = index % GAME_KEYS.length;
  // The result's lines come late, and their frames would pass for the answers to later keys.
  if (at === GAME_KEYS.length - 1) await game.terminal.see(" ›").then(() => sleep(100));
  return game.answer(GAME_KEYS[at] ?? "");
}
