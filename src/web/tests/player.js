// Someone at the page, for the tests and the benchmark.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

const inRepo = (path) => new URL(`../../../${path}`, import.meta.url);
const PARLOR = process.env.PARLOR ?? fileURLToPath(inRepo("target/debug/parlor"));
const KEYS = { Up: "ArrowUp", Down: "ArrowDown", Left: "ArrowLeft", Right: "ArrowRight", Esc: "Escape" };
const PAD = { Esc: "Back", Backspace: "Erase" };
/** The same key sooner than this is taken for a slip of the finger. */
const SLIP = 130;

export const PAGE = inRepo("target/web/parlor.html").href;
export const GAMES = ["Guess the Code", "Nim", "High/Low", "Blackjack", "War", "Old Maid"];
export const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const LAUNCH = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
};

export const fixture = (name) => readFileSync(inRepo(`tests/fixtures/${name}`), "utf8");

/** Runs in the page: `waiting` holds the timers that are still to fire. */
function countTimers() {
  const [set, clear] = [setTimeout, clearTimeout];
  window.waiting = new Set();
  window.setTimeout = (work, ...rest) => {
    const timer = set((...values) => waiting.delete(timer) && work(...values), ...rest);
    waiting.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => waiting.delete(timer) && clear(timer);
}

export class Player {
  /** When each key was last pressed. */
  pressed = {};

  /** With `thumb`, every key is tapped on the pad. */
  static async at(page, { thumb = false, address = PAGE } = {}) {
    const player = Object.assign(new Player(), { page, thumb });
    await page.addInitScript(countTimers);
    await page.goto(address);
    await player.sees("Settings");
    await player.rest();
    return player;
  }

  async reload() {
    await this.page.reload();
    await this.sees("Settings");
    await this.rest();
  }

  async text() {
    return (await this.page.locator("#text > div").allTextContents()).join("\n");
  }

  /** The text with each run of spaces and line ends as one space. */
  async words() {
    return (await this.text()).replace(/\s+/g, " ");
  }

  async shows(words) {
    return (await this.words()).includes(words);
  }

  sees(words) {
    return expect.poll(() => this.words()).toContain(words);
  }

  /** Until nothing moves, and no job is left. */
  rest() {
    return this.page.waitForFunction(() => waiting.size === 0, null, { polling: 10 });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses keys by name, and lets the screen come to rest after each. */
  async press(keys) {
    for (const key of keys.split(" ")) {
      const early = (this.pressed[key] ?? 0) + SLIP - Date.now();
      if (early > 0) await new Promise((done) => setTimeout(done, early));
      if (this.thumb) await this.button(PAD[key] ?? key).tap();
      else await this.page.keyboard.press(KEYS[key] ?? key);
      this.pressed[key] = Date.now();
      await this.rest();
    }
  }

  /** Goes down a list to the row, and opens it. */
  async open(name) {
    if (name === "History") await this.open("Progress");
    for (let tries = 0; tries < 40 && !(await this.shows(`▸ ${name}`)); tries++) {
      this.pressed = {};
      await this.press("Down");
    }
    await this.sees(`▸ ${name}`);
    await this.press("Enter");
  }

  /** The middle of the first letter of the last place that shows these words. */
  async place(words) {
    const lines = (await this.text()).split("\n");
    const row = lines.findLastIndex((line) => line.includes(words));
    expect(row, `${words} in\n${lines.join("\n")}`).toBeGreaterThanOrEqual(0);
    const grid = await this.page.locator("canvas").boundingBox();
    const cell = grid.height / lines.length / 2;
    return [grid.x + (lines[row].lastIndexOf(words) + 0.5) * cell, grid.y + (2 * row + 1) * cell];
  }

  async click(words) {
    const [x, y] = await this.place(words);
    await (this.thumb ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.rest();
  }

  /** Presses these keys in turn until the game is over. */
  async finish(keys) {
    const each = keys.split(" ");
    for (let turn = 0; turn < 600 && !(await this.shows("Play again")); turn++) {
      await this.press(each[turn % each.length]);
    }
    await this.sees("Play again");
  }

  /** Every stored file, by its name in the data folder. */
  stored() {
    return this.page.evaluate(() =>
      Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key.replace("parlor/", ""), text])),
    );
  }

  async store(files) {
    await this.page.evaluate((files) => {
      for (const [name, text] of Object.entries(files)) localStorage.setItem(`parlor/${name}`, text);
    }, files);
    await this.reload();
  }

  /** From History. */
  async load(name, bytes) {
    const asked = this.page.waitForEvent("filechooser");
    // The browser must have heard that before the key.
    await this.rest();
    await this.press(this.thumb ? "load" : "o");
    await (await asked).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
    await expect.poll(() => this.words(), { timeout: 30_000 }).toMatch(/Loaded|loaded|Cannot load/);
    await this.rest();
  }

  /** From History. It gives the file's path. */
  async download() {
    const begun = this.page.waitForEvent("download");
    await this.press(this.thumb ? "download" : "s");
    return (await begun).path();
  }
}

/** The terminal's Parlor, with a home of its own. */
export class Terminal {
  home = mkdtempSync(join(tmpdir(), "parlor-"));
  data = join(this.home, "data");

  run(words, input = "") {
    const env = { HOME: this.home, PARLOR_DATA_DIR: this.data, TZ: "UTC" };
    return execFileSync(PARLOR, words.split(" "), { input, env, cwd: this.home, encoding: "utf8", stdio: "pipe" });
  }

  /** The saved games, as text. */
  files() {
    const names = readdirSync(this.data).filter((name) => name.endsWith(".toml"));
    return names.map((name) => readFileSync(join(this.data, name), "utf8"));
  }

  zip() {
    this.run("history --zip parlor.zip");
    return readFileSync(join(this.home, "parlor.zip"));
  }

  close() {
    rmSync(this.home, { recursive: true });
  }
}
