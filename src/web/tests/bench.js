// Times the page. `cargo bench --bench arcade -- page` runs it, with a yardstick in ms and a zip of games.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { GAMES, LAUNCH, Player } from "./player.js";

const yardstick = Number(process.argv[2]);
const zip = readFileSync(process.argv[3]);
/** Length, digits and guesses: the largest board, and those where the solver changes its method. */
const BOARDS = [
  [5, "1-6"],
  [4, "0-9"],
  [5, "1-8"],
  [6, "1-6"],
  [6, "1-9"],
  [7, "1-6"],
  [8, "1-4"],
  [8, "0-9"],
];
const LARGEST = `nim = { variant = "classic", heaps = [30, 29, 28, 27, 26, 25, 24, 23] }
high-low.cards = 10
blackjack = { decks = 8, surrender = true, hands = 30 }
war.rounds = 300
old-maid.players = 4`;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const row = (what, ms) => console.log(`| ${what} | ${(ms / yardstick).toFixed(3)} | ${ms.toFixed(1)} |`);

/** Runs in the page. A key waits at most for the longest task, and is drawn in the time of its own. */
function watch() {
  window.longest = 0;
  window.keys = [];
  const note = (list) => {
    window.longest = Math.max(longest, ...list.getEntries().map((task) => task.duration));
  };
  new PerformanceObserver(note).observe({ type: "longtask" });
  const afterFrame = (work) =>
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = work;
      channel.port2.postMessage(0);
    });
  addEventListener("keydown", (event) => afterFrame(() => keys.push(performance.now() - event.timeStamp)), true);
  const first = new MutationObserver(() => {
    if (!document.querySelector("#text span")) return;
    first.disconnect();
    afterFrame(() => {
      window.firstFrame = performance.now();
    });
  });
  first.observe(document, { childList: true, subtree: true });
}

/** In a browser of its own, so that nothing is compiled or cached yet. */
async function fresh(work, files = {}) {
  const browser = await chromium.launch(LAUNCH);
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.addInitScript(watch);
  const player = await Player.at(page);
  if (Object.keys(files).length > 0) await player.store(files);
  const result = await work(player, page, browser);
  await browser.close();
  return result;
}

function longestWait(what, config, play) {
  const measure = async (player, page) => {
    await page.evaluate(() => Object.assign(window, { longest: 0, keys: [] }));
    await play(player);
    row(what, await page.evaluate(() => Math.max(longest, ...keys)));
  };
  return fresh(measure, { "config.toml": config });
}

/** With the coach open, then through the review, and back to a menu that looks for mistakes. */
async function coached(player, game) {
  await player.open(game);
  await player.press("Enter c");
  await player.finish(["War", "Old Maid"].includes(game) ? "a" : "Tab");
  await player.press("v Right Right End Esc Esc");
}

/** Unaided guesses that ignore the clues, and so are slow to grade, and then the coach's own. */
async function careless(player, length, digits) {
  const [low, high] = digits.split("-").map(Number);
  await player.open("Guess the Code");
  await player.press("Enter");
  for (let turn = 0; turn < 8 && !(await player.shows("Play again")); turn++) {
    const digit = (_, place) => low + ((turn >> (place % 3)) & 1) * (1 + (turn % (high - low)));
    await player.press(`${Array.from({ length }, digit).join(" ")} Enter`);
  }
  await player.sees("Play again");
  await player.press("v Right Right End Esc Esc");
  await coached(player, "Guess the Code");
}

async function pages(player) {
  for (const [page, keys] of [
    ["Learn", "Enter Tab Enter Tab Enter Tab Enter Esc"],
    ["Learn", "Left Enter Tab Enter Enter Tab Enter Enter Tab Enter Enter Tab Enter Esc"],
    ["Guess the Code", "Esc Right Right Enter 1 1 Enter Esc"],
    ["Blackjack", "Esc Right Right Enter Right Esc"],
    ["Today", "Left Left PageUp"],
    ["History", "Down End"],
    ["Progress", "Down Down Down Down"],
  ]) {
    await player.open(page);
    await player.press(`${keys} Esc Esc Esc`);
  }
}

/** The median time from a key that makes a move to its frame. */
async function timeMoves(player, page) {
  await player.open("War");
  await player.press("n Enter");
  await page.evaluate(() => keys.splice(0));
  await player.press(Array(30).fill("Space").join(" "));
  const times = await page.evaluate(() => keys);
  await player.press("Esc");
  return median(times);
}

async function still(_player, page, browser) {
  const session = await page.context().newCDPSession(page);
  const system = await browser.newBrowserCDPSession();
  await session.send("Performance.enable");
  const spent = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    const drawing = processInfo.filter(({ type }) => ["renderer", "GPU"].includes(type));
    return [
      metrics.find(({ name }) => name === "ScriptDuration").value,
      drawing.reduce((sum, each) => sum + each.cpuTime, 0),
    ];
  };
  const pause = () => new Promise((done) => setTimeout(done, 10_000));
  await pause();
  const before = await spent();
  await pause();
  const after = await spent();
  row("10 s still: in the script", 1000 * (after[0] - before[0]));
  row("10 s still: in the browser's drawing processes", 1000 * (after[1] - before[1]));
}

console.log("| what | yardsticks | ms |\n|---|---|---|");
const starts = [];
for (let run = 0; run < 7; run++) {
  starts.push(await fresh(async (_, page) => (await page.waitForFunction(() => window.firstFrame)).jsonValue()));
}
row("first frame", median(starts));
await fresh(still);
await fresh(async (player, page) => {
  row("a move, with no games", await timeMoves(player, page));
  await player.open("History");
  const begun = performance.now();
  await page.evaluate(() => Object.assign(window, { longest: 0 }));
  await player.load("games.zip", zip);
  row("loading the games", performance.now() - begun);
  const waited = async (what) => {
    row(`longest wait, with the games: ${what}`, await page.evaluate(() => longest));
    await page.evaluate(() => Object.assign(window, { longest: 0 }));
  };
  await waited("loading them");
  await player.download();
  await waited("their download");
  await player.press("Esc Esc");
  await pages(player);
  await waited("every page");
  await player.reload();
  row("first frame, with the games", await page.evaluate(() => firstFrame));
  row("a move, with the games", await timeMoves(player, page));
  const stored = Object.entries(await player.stored());
  const each = stored.map(([name, text]) => `parlor/${name}${text}`).join("").length / stored.length;
  console.log(`| games that 5 MiB would hold: ${Math.round((5 << 20) / each)} | | |`);
});
await longestWait("longest wait: Guess the Code", "", (player) => careless(player, 4, "1-6"));
for (const game of GAMES.slice(1)) await longestWait(`longest wait: ${game}`, "", (player) => coached(player, game));
await longestWait("longest wait: lessons, training and the other pages", "", pages);
await longestWait("longest wait: the other games at their largest", LARGEST, async (player) => {
  for (const game of GAMES.slice(1)) await coached(player, game);
});
for (const [length, digits] of BOARDS) {
  const config = `code = { length = ${length}, digits = "${digits}" }`;
  await longestWait(`longest wait: ${length} places, digits ${digits}`, config, (player) =>
    careless(player, length, digits),
  );
}
