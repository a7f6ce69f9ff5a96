import { parseLinks } from "../src/index.js";
import { sitDown } from "./player.js";

export const WEB = { terminal: false, address: "https://example.test/dice/", shareWays: ["copy"] };

export const hastily = (player) => player.play();
export const perfectly = (player) => player.playWell();

export async function linkFrom(play, { seed = "walnut", name } = {}) {
  const friend = await sitDown({ seed, host: WEB });
  await play(friend);
  if (name) await friend.send({ type: "name", text: name });
  return { friend, score: friend.view.card.total, url: (await friend.share()).at(-1) };
}

/** Under changed rules a link ends with their fingerprint, which only helps to explain a refusal. */
export const withoutRules = (url) => url.replace(/_rules_.*/, "");

export const follow = (url, { reloaded, ...options } = {}) =>
  sitDown({ start: { ...parseLinks(url), reloaded }, host: WEB, ...options });
export const paste = (player, text) => player.send({ type: "play-seed", text });

export async function leaderboardOf(player) {
  await player.menu("review");
  return player.view.page.blocks.find(({ columns }) => columns?.[0].label === "Player")?.rows ?? [];
}
export const namesOn = async (player) => (await leaderboardOf(player)).map(({ cells }) => cells[0]);

export async function compareWith(player, name) {
  const row = (await leaderboardOf(player)).find(({ cells }) => cells[0].startsWith(name));
  await player.send(row.action.command);
  return player.view.page.blocks[0].text;
}
