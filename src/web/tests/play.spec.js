// The arcade on a desktop.

import { expect } from "@playwright/test";
import { GAMES, PAGE } from "./player.js";
import { games, test } from "./test.js";

const OF_THE_TERMINAL =
  /quit|suspend|terminal|parlor (play|chart|history)|`|--\w|\.toml|folder|ctrl-|config|plain mode/i;

/** Runs in the page. */
function setClock(time) {
  Date.now = () => time;
  Date.prototype.getTime = Date.now;
}

for (const game of GAMES) {
  test(`${game} is played to its end`, async ({ player, context }) => {
    await player.open(game);
    await player.press("Enter ?");
    expect(await player.words()).not.toMatch(OF_THE_TERMINAL);
    await player.press("Esc");
    await player.finish(["War", "Old Maid"].includes(game) ? "a" : "Tab");
    expect(await games(player)).toEqual([expect.stringMatching(/result = "(won|lost|drawn)"\ngrades/)]);
    expect(await player.words()).not.toMatch(OF_THE_TERMINAL);
    await context.grantPermissions(["clipboard-write"]);
    await player.press("y");
    await player.sees(["War", "Old Maid"].includes(game) ? "Only a game of one person" : "Copied.");
    await player.press("v");
    await player.sees("Review");
  });
}

test("a lesson is taken to its end, and is still done after a reload", async ({ player }) => {
  await player.open("Learn");
  await player.press("Right Right");
  await player.open("· The middle card");
  await player.press("h Enter Right Right Right Enter Enter h Enter l Enter");
  for (let puzzle = 0; puzzle < 3; puzzle++) {
    await player.press(/than an? [2-7]\?/.test(await player.words()) ? "h" : "l");
    await player.sees("Right!");
    await player.press("Enter");
  }
  await player.reload();
  await player.sees("Learn 1 of 19");
});

test("a European table corrects a play, and its chart then drills that miss", async ({ player }) => {
  await player.store({ "config.toml": "blackjack = { peek = false, correct = true, hands = 100, chips = 2000 }" });
  await player.open("Blackjack");
  await player.press("Enter");
  const hasMissed = async () => "training/progress.json" in (await player.stored());
  for (let turn = 0; turn < 50 && !(await hasMissed()); turn++) await player.press("Enter x h");
  await player.sees("The chart says to");
  await player.press("Esc Right Right Enter");
  await player.sees("no hole card");
  await player.sees("missed");
  await player.press("Enter");
  await player.sees("From your chart");
});

test("a lost game leads to its review, its lesson and the next step", async ({ player }) => {
  await player.open("Nim");
  await player.press("Down Down 4 Enter");
  await player.sees("leaving 3");
  await player.press("Right Enter");
  await player.sees("The computer took");
  await player.press("Enter");
  await player.sees("Down to easy");
  await player.click("Review");
  await player.sees("Key move: 1 of 2");
  await player.click("Lesson: Work back");
  await player.sees("step 1 of");
  await player.press("Esc Esc Esc");
  await player.click("Next step");
  await player.sees("Work back from 1 Nim");
});

test("no page offers to quit, or names a command or a path", async ({ player }) => {
  await player.press("q");
  for (const page of ["", "Today", "Learn", "Progress", "History", "Settings"]) {
    if (page) await player.open(page);
    expect(await player.words()).not.toMatch(OF_THE_TERMINAL);
    await player.press("?");
    await player.sees("Keys");
    expect(await player.words()).not.toMatch(OF_THE_TERMINAL);
    await player.press("Esc Esc Esc");
  }
});

test("the mouse clicks, scrolls and selects", async ({ player, page }) => {
  await page.mouse.move(600, 300);
  await page.mouse.wheel(0, 100);
  await player.sees("▸ Nim");
  const [x, y] = await player.place("Progress");
  await page.mouse.move(x - 4, y);
  await page.mouse.down();
  await page.mouse.move(x + 76, y);
  await page.mouse.up();
  expect(await page.evaluate(() => getSelection().toString())).toBe("Progress");
  await player.click("High/Low");
  await player.click("Enter");
  await player.click("higher");
  expect(await games(player)).toEqual([expect.stringContaining('moves = ["higher"]')]);
});

test("a screen reader is told what is new, and not the rest again", async ({ player, page }) => {
  await player.press("Down");
  const news = page.locator("[aria-live]");
  await expect(news).toContainText("▸ Nim");
  await expect(news).not.toContainText("Blackjack");
});

test("the browser keeps its own shortcuts", async ({ player, page }) => {
  const isTaken = (key) =>
    page.evaluate((key) => !dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })), key);
  const own = [
    { key: "r", ctrlKey: true },
    { key: "c", metaKey: true },
    { key: "ArrowLeft", altKey: true },
    { key: "F5" },
    { key: "Tab", shiftKey: true },
  ];
  for (const key of own) expect(await isTaken(key), key.key).toBe(false);
  expect(await isTaken({ key: "ArrowDown" })).toBe(true);
  await player.sees("▸ Nim");
});

test("a paste is typed, and a challenge for a daily is copied", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("Today");
  await player.press("Enter");
  for (let last = 0; last < 8 && !(await player.shows("Play again")); last++) {
    await page.evaluate((guess) => navigator.clipboard.writeText(guess), `1 1 ${1 + (last >> 2)} ${1 + (last % 4)}\n`);
    await player.press("ControlOrMeta+v Enter");
  }
  expect(await games(player)).toEqual([expect.stringContaining('moves = ["1111"')]);
  await player.press("y");
  await player.sees("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Parlor daily [\d-]+\n.+ Guess the Code/);
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily is the terminal's for the local date", async ({ player, page, terminal }) => {
    await page.addInitScript(setClock, Date.parse("2026-03-01T13:00:00Z"));
    await player.reload();
    await player.open("Today");
    await player.press("Enter 1 2 3 4 Enter");
    const said = terminal.run("daily code --date 2026-03-02 --plain", "1234\n");
    const [, close, correct] = said.match(/1234: (\d) close, (\d) correct/);
    expect(await player.words()).toMatch(new RegExp(` 1 1 2 3 4 ${close}[ ○]+${correct}`));
    expect(await games(player)).toEqual([expect.stringContaining(terminal.files()[0].match(/seed = .*/)[0])]);
  });
});

test("it follows the browser's light or dark, until a setting says otherwise", async ({ player, page }) => {
  const root = page.locator("html");
  await expect(root).toHaveCSS("background-color", "rgb(251, 250, 246)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveCSS("background-color", "rgb(21, 24, 29)");
  await player.open("Settings");
  await player.press("Enter Right Right");
  await player.reload();
  await expect(root).toHaveCSS("background-color", "rgb(251, 250, 246)");
});

for (const deviceScaleFactor of [1, 1.25, 2]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("the grid fills the window, and the letters stand on it", async ({ player, page }) => {
      for (const [width, height] of [
        [1280, 720],
        [500, 400],
        [1900, 1000],
      ]) {
        await page.setViewportSize({ width, height });
        const canvas = page.locator("canvas");
        await expect.poll(async () => Math.abs(width - (await canvas.boundingBox()).width)).toBeLessThan(12);
        await player.sees("Settings");
        const grid = await canvas.boundingBox();
        const letters = await page.evaluate(() => {
          const range = new Range();
          range.selectNodeContents(document.querySelector("#text div:last-child span:last-child"));
          return range.getBoundingClientRect().toJSON();
        });
        expect(Math.abs(height - grid.height)).toBeLessThan(24);
        expect(Math.abs(letters.right - grid.x - grid.width)).toBeLessThan(2);
        expect(Math.abs(letters.bottom - grid.y - grid.height)).toBeLessThan(3);
        expect(await canvas.evaluate((canvas) => canvas.width)).toBeCloseTo(grid.width * deviceScaleFactor, 1);
      }
    });
  });
}

test.describe("with animations", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a move is seen to be made, and then the page is still", async ({ player, page }) => {
    await player.open("High/Low");
    await player.press("Enter");
    await page.evaluate(() => {
      window.drawn = 0;
      new MutationObserver(() => window.drawn++).observe(document.querySelector("#text"), { childList: true });
    });
    await player.press("h");
    expect(await page.evaluate(() => drawn)).toBeGreaterThan(2);
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
});

test("a browser without WebAssembly gets a sentence", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(PAGE);
  await expect(page.getByRole("alert")).toHaveText(/This browser cannot run Parlor/);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("there is a sentence", async ({ page }) => {
    await page.goto(PAGE);
    await expect(page.getByRole("alert")).toHaveText(/with JavaScript on/);
  });
});

test("a panic gets a sentence", async ({ page }) => {
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  // No input causes a panic, but a clock beyond the year 9999 does.
  await page.addInitScript(setClock, 8e15);
  await page.goto(PAGE);
  await expect(page.getByRole("alert")).toHaveText(/Parlor has stopped.*Reload the page/);
  expect(logged.join()).toContain("panicked");
});
