// The day's card and challenges, by paste and by link.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PAGE, PHONE, Player } from "./player.js";
import { games, test } from "./test.js";

const SENT = "1234\n2332\n4541\n";

function tokenOf(terminal) {
  terminal.run("play code --code 4541 --plain", SENT);
  const [{ file }] = JSON.parse(terminal.run("history --json")).games;
  return JSON.parse(terminal.run(`review ${file} --json`)).challenge;
}

/** The page at an address, with no server: the browser is handed the file. */
async function served(page, address) {
  await page.route("**/*", (route) => route.fulfill({ contentType: "text/html", body: readFileSync(new URL(PAGE)) }));
  return Player.at(page, { address });
}

/** By a paste, which needs no permission. */
async function copied(player) {
  await player.sees("Copied.");
  const pasted = player.page.evaluate(
    () =>
      new Promise((done) => {
        const take = (event) => {
          event.stopPropagation();
          done(event.clipboardData.getData("text"));
        };
        addEventListener("paste", take, { capture: true, once: true });
      }),
  );
  await player.rest();
  await player.page.keyboard.press("ControlOrMeta+v");
  return pasted;
}

test("a terminal's challenge is pasted, played, and answered", async ({ player, page, context, terminal }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), `Beat me!\n${tokenOf(terminal)}`);
  await player.press("ControlOrMeta+v");
  await player.sees("challenge · practice");
  expect(await player.words()).not.toContain("2332");
  await player.press("4 5 4 1 Enter Enter");
  await player.sees("2332: 0 close");
  await player.press("Enter");
  const reply = await copied(player);
  expect(reply).not.toContain("file:");
  expect(terminal.run(`challenge ${reply.match(/PLR\w+/)[0]} --plain`)).toContain("Your friend chose better.");
});

for (const address of ["https://parlor.test/play.html", "http://classroom.test/parlor/"]) {
  test(`cards from ${address} have links that open them`, async ({ page, context }) => {
    await context.grantPermissions(["clipboard-write"]);
    const player = await served(page, `${address}?from=chat`);
    await page.goto(`${address}?from=chat#daily`);
    await player.sees("0 of 4 done");
    await player.open("High/Low");
    await player.finish("Up");
    await player.press("y");
    const link = (await copied(player)).split("\n").at(-1);
    expect(link.replace(/#PLR\w+$/, "")).toBe(address);
    await player.press("Esc y");
    expect((await copied(player)).split("\n").at(-1)).toBe(`${address}#daily`);

    await page.evaluate(() => localStorage.clear());
    await page.goto(link);
    await player.sees("This is your own daily, and it counts.");
    await player.reload();
    await player.sees("High/Low resume");
  });
}

test("a link that is cut short says so, and plays nothing", async ({ player, page, terminal }) => {
  await page.goto(`${PAGE}#${tokenOf(terminal).slice(0, -3)}`);
  await player.sees("cut short");
  expect(await games(player)).toEqual([]);
});

test("a link to nothing leaves the game on the screen", async ({ player, page }) => {
  await player.open("Today");
  await page.goto(`${PAGE}#top`);
  await player.sees("no challenge in that");
  await player.sees("0 of 4 done");
});

test.describe("under a thumb", () => {
  test.use(PHONE);

  test("a message is pasted from Today", async ({ player, page, terminal }) => {
    page.once("dialog", (dialog) => dialog.accept(`parlor challenge ${tokenOf(terminal)}`));
    await player.open("Today");
    await page.getByRole("button", { name: "paste a challenge" }).tap();
    await player.sees("A challenge is practice");
  });

  test("a link in small letters leads to both games", async ({ player, page, terminal }) => {
    await page.goto(
      `${PAGE}#${tokenOf(terminal)
        .toLowerCase()
        .replace(/^.{20}/, "$&%0A")}`,
    );
    await player.sees("challenge");
    await player.press("4 5 4 1 Enter");
    await player.click("Side by side");
    await player.sees("2332: 0 close");
  });

  test("the calendar takes taps", async ({ player }) => {
    await player.open("Today");
    await player.click("◂");
    await player.click("17");
    await player.sees("-17 · a new game is practice");
  });
});
