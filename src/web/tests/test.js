// Every test fails if the page asks for anything, or logs an error.

import { test as base, expect } from "@playwright/test";
import { PAGE, Player, Terminal } from "./player.js";

export const test = base.extend({
  player: async ({ page, context, hasTouch }, use) => {
    const faults = [];
    const isOwn = (address) => address.split("#")[0] === PAGE || /^(data|blob):/.test(address);
    context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error()));
    await use(await Player.at(page, { thumb: hasTouch }));
    expect(faults).toEqual([]);
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  terminal: async ({}, use) => {
    const terminal = new Terminal();
    await use(terminal);
    terminal.close();
  },
});

/** The stored games, as text. */
export async function games(player) {
  const files = Object.entries(await player.stored());
  return files.filter(([name]) => /^\d.*\.toml$/.test(name)).map(([, text]) => text);
}

/** A game that no guess of these tests wins. */
export async function begin(player, terminal) {
  terminal.run("play code --code 6543 --plain", "1111\n");
  await player.store({ "1.toml": terminal.files()[0] });
  await player.press("Enter");
  await player.sees("guess 2 of 8");
}
