// What is kept, and what goes between the page and the terminal.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { fixture, Player } from "./player.js";
import { begin, games, test } from "./test.js";

const NIM = fixture("format-1/nim.toml");
const FULL = "Games cannot be saved in this browser: storage is full.";

/** Leaves so many characters free. */
function fill(page, spare) {
  return page.evaluate((spare) => {
    localStorage.spare = "x".repeat(spare);
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
    localStorage.spare = "";
  }, spare);
}

async function guess(player, code) {
  await player.press(`${[...code].join(" ")} Enter`);
}

test("a move is stored before it is shown, and survives a reload", async ({ player, page, terminal }) => {
  await begin(player, terminal);
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...words) {
      window.shownAtSave = document.querySelector("#text").textContent;
      setItem.apply(this, words);
    };
  });
  await guess(player, "1234");
  expect(await page.evaluate(() => shownAtSave)).toContain("guess 2 of 8");
  const board = await player.text();
  await player.reload();
  await player.press("Enter");
  await player.sees("guess 3 of 8");
  expect(await player.text()).toBe(board);
});

test("every kind of game that a release saved replays to the same end", async ({ player }) => {
  const names = ["code", "nim-classic", "high-low", "blackjack", "war", "old-maid"];
  await player.store(Object.fromEntries(names.map((name) => [`${name}.toml`, fixture(`format-1/${name}.toml`)])));
  await player.open("History");
  await player.sees("History 6 games");
});

test("two tabs in one game lose no move", async ({ player, context, terminal }) => {
  await begin(player, terminal);
  const other = await Player.at(await context.newPage());
  await other.press("Enter");
  await guess(player, "2222");
  await guess(other, "3333");
  await other.sees("This game was changed elsewhere");
  await guess(player, "4444");
  const moves = (await games(player)).map((text) => text.match(/moves = (.*)/)[1]);
  expect(moves.sort()).toEqual(['["1111", "2222", "4444"]', '["1111", "3333"]']);
});

test("two tabs keep each other's training and settings", async ({ player, context }) => {
  const other = await Player.at(await context.newPage());
  for (const each of [player, other]) {
    await each.open("Learn");
    await each.press("Left Enter");
  }
  for (const each of [player, other]) await each.press("Tab Enter Esc Esc");
  for (const each of [player, other]) await each.open("Settings");
  await player.press("Enter Right");
  await other.press("Enter Down Right");
  await expect.poll(async () => (await player.stored())["config.toml"]).toMatch(/theme = "dark".*ascii = true/s);
  const progress = JSON.parse((await player.stored())["training/progress.json"]);
  expect(Object.values(progress.games).reduce((sum, game) => sum + game.answered, 0)).toBe(2);
});

test("full storage gets one warning, and the game is saved once there is room", async ({ player, page, terminal }) => {
  await begin(player, terminal);
  const before = await games(player);
  await fill(page, 0);
  await guess(player, "2222");
  await player.sees(FULL);
  await guess(player, "3333");
  await player.sees("guess 4 of 8");
  expect(await player.shows("cannot")).toBe(false);
  expect(await games(player)).toEqual(before);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await guess(player, "4444");
  expect(await games(player)).toEqual([expect.stringContaining('["1111", "2222", "3333", "4444"]')]);
});

test("with full storage a download says what it lacks, and deleting a game saves the rest", async ({
  player,
  page,
  terminal,
}) => {
  await player.store({ "0.toml": NIM });
  await begin(player, terminal);
  await fill(page, 0);
  await guess(player, "2222");
  await player.press("Esc");
  await player.open("History");
  await player.download();
  await player.sees("Downloaded, without anything that this browser could not save.");
  await player.press("End d Enter");
  expect(await games(player)).toEqual([expect.stringContaining('["1111", "2222"]')]);
});

test("settings that cannot be read give way to the next change", async ({ player }) => {
  await player.store({ "config.toml": "[ui" });
  await player.sees("Your settings could not be read");
  await player.open("Settings");
  await player.press("Enter Right");
  expect((await player.stored())["config.toml"]).toContain('theme = "dark"');
});

test("storage that is refused gets one warning, and play goes on", async ({ player, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await player.reload();
  await player.sees("Games cannot be read or saved in this browser: storage is turned off.");
  await player.open("War");
  await player.press("Enter Enter");
  expect(await player.shows("cannot")).toBe(false);
  await player.finish("a");
  await player.press("Esc");
  await player.open("History");
  await player.press("s");
  await player.sees("No games or training are saved yet.");
});

test("a download is loaded by the terminal, whose zip comes back", async ({ player, terminal }) => {
  await player.store({ "training/progress.json": fixture("training-1/progress.json") });
  await player.open("Nim");
  await player.press("Enter Enter Esc");
  await player.open("History");
  copyFileSync(await player.download(), join(terminal.home, "download.zip"));
  expect(terminal.run("history --load download.zip")).toBe("Loaded 1 game and your training.\n");
  expect(terminal.files()).toEqual(await games(player));

  expect(terminal.run("resume --plain", "1\n".repeat(100))).toContain("Wins.");
  terminal.run("play war --plain", "autoplay\n");
  await player.load("parlor.zip", terminal.zip());
  await player.sees("Loaded 2 games.");
  expect(await player.words()).toMatch(/History 2 games.* War (won|lost|drawn) .* Nim (won|lost) /);
});

test("a record is loaded byte for byte, picked or dropped", async ({ player, page }) => {
  const bytes = Buffer.from(`\ufeff# Zoë’s\r\n${NIM.replaceAll("\n", "\r\n")}`, "utf16le");
  await player.open("History");
  await player.load("1.toml", bytes);
  await player.sees("Nim lost");
  expect(await player.stored()).toEqual({ "1.toml": bytes.toString("latin1") });
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.toml"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, fixture("format-1/war.toml"));
  await player.sees("History 2 games");
});

test("a bad file gets a clear message, as text, and nothing stored changes", async ({ player, page, terminal }) => {
  await player.store({ "1.toml": NIM });
  await player.open("History");
  terminal.run("play war --plain", "flip\n");
  const markup = "<img src=x onerror=alert(1)>";
  const cases = [
    ["cut.zip", terminal.zip().subarray(0, 200), "Cannot load cut.zip: it is damaged or cut short."],
    ["large.zip", Buffer.alloc(17 << 20), "it is larger than 16 MiB."],
    ["later.toml", NIM.replace("format = 1", "format = 2"), "it is in format 2, from a newer version"],
    [markup, NIM.replace('"nim"', '"<b>\\u001b[2J棋"'), `Cannot load ${markup}: there is no game "<b>\\u{1b}[2J棋".`],
  ];
  for (const [name, bytes, message] of cases) {
    await player.load(name, bytes);
    await player.sees(message);
    expect(await player.stored()).toEqual({ "1.toml": NIM });
  }
  await expect(page.locator("#text :not(div, span)")).toHaveCount(0);
});

test("a zip that does not fit is not loaded in part", async ({ player, page, terminal }) => {
  for (let game = 0; game < 5; game++) terminal.run("play nim --plain", "1\n");
  await fill(page, 1000);
  await player.open("History");
  await player.load("parlor.zip", terminal.zip());
  await player.sees("Cannot load parlor.zip: storage is full, so nothing was loaded.");
  expect(await games(player)).toEqual([]);
});
