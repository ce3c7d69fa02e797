// The arcade under a thumb.

import { expect } from "@playwright/test";
import { GAMES, PHONE } from "./player.js";
import { begin, games, test } from "./test.js";

/** Arrows, digits and Enter alone. */
const KEYS = {
  "Guess the Code": ["11", "12", "13", "14", "15", "16", "21", "22"]
    .map((end) => `1 1 ${end[0]} ${end[1]} Enter`)
    .join(" "),
  Nim: "Left Enter",
  "High/Low": "Up",
  Blackjack: "Enter Right Enter",
  War: "Right Enter",
  "Old Maid": "Enter",
};

test.use(PHONE);

for (const game of GAMES) {
  test(`${game} is played to its end on the pad`, async ({ player }) => {
    await player.open(game);
    await player.press("Enter");
    await player.finish(KEYS[game]);
    expect(await games(player)).toEqual([expect.stringMatching(/result = "(won|lost|drawn)"/)]);
  });
}

test("the pad has the screen's own keys, and the screen takes taps", async ({ player, terminal }) => {
  await begin(player, terminal);
  await player.press("Esc");
  await player.click("▸ Guess the Code");
  await player.press("1 2 3 5 Backspace 4 Enter coach");
  await player.sees("Best:");
  expect(await games(player)).toEqual([expect.stringContaining('moves = ["1111", "1234"]')]);
  await player.press("close help");
  await player.sees("Keys");
  await player.press("Esc Esc");
  await player.sees("Guess the Code resume");
});

test("a swipe scrolls, and is no tap", async ({ player, page, context }) => {
  const session = await context.newCDPSession(page);
  const [x, y] = await player.place("Blackjack");
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - 40 }] });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.sees("▸ Nim");
});

test("upright or sideways, the keys are large enough and the arcade fits beside them", async ({ player, page }) => {
  for (const [width, height] of [
    [390, 664],
    [320, 480],
    [844, 340],
    [667, 320],
  ]) {
    await page.setViewportSize({ width, height });
    const screen = await page.locator("main").boundingBox();
    await expect
      .poll(async () => Math.abs(screen.width - (await page.locator("canvas").boundingBox()).width))
      .toBeLessThan(8);
    await player.sees("Guess the Code");
    const buttons = await page.getByRole("button").all();
    expect(buttons.length).toBe(21);
    for (const button of buttons) {
      await expect(button).toBeInViewport({ ratio: 0.99 });
      expect((await button.boundingBox()).height).toBeGreaterThanOrEqual(44);
    }
  }
});
