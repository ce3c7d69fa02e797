// The grid: colours and shapes on a canvas, and the letters over it as text that can be read and copied.

import { canvas, grid, news, screen, text } from "./elements.ts";
import { paint } from "./shapes.ts";
import type { Frame, Run } from "./turn.ts";

/** A cell's width in CSS pixels, where there is room. */
const USUAL_CELL = 10;
/** Below this, legible letters matter more than having 80 columns. */
const SMALL_CELL = 7;

/** A cell's width in device pixels. */
let cell = 1;

/** Sizes the grid to the window, and gives its columns and rows. */
export function fit(): [number, number] {
  const ratio = devicePixelRatio;
  const width = screen.clientWidth * ratio;
  const height = screen.clientHeight * ratio;
  const cellFor = (columns: number, rows: number): number => Math.min(width / columns, height / rows / 2);
  const roomy = Math.max(USUAL_CELL * ratio, cellFor(160, 46));
  const tight = Math.min(SMALL_CELL * ratio, cellFor(60, 18));
  cell = Math.floor(Math.max(Math.min(roomy, cellFor(80, 24)), tight, 4));
  const columns = Math.floor(width / cell);
  const rows = Math.floor(height / cell / 2);
  canvas.width = columns * cell;
  canvas.height = rows * cell * 2;
  canvas.style.width = `${canvas.width / ratio}px`;
  grid.style.left = `${Math.floor((width - canvas.width) / 2) / ratio}px`;
  grid.style.top = `${Math.floor((height - canvas.height) / 2) / ratio}px`;
  grid.style.setProperty("--cell", `${cell / ratio}px`);
  text.replaceChildren(...Array.from({ length: rows }, () => document.createElement("div")));
  return [columns, rows];
}

/** The column and row under a pointer, if it is on the grid. */
export function cellAt(event: MouseEvent): [number, number] | null {
  const corner = canvas.getBoundingClientRect();
  const size = cell / devicePixelRatio;
  const column = Math.floor((event.clientX - corner.left) / size);
  const row = Math.floor((event.clientY - corner.top) / size / 2);
  return column < 0 || row < 0 ? null : [column, row];
}

export function draw({ rows, colours }: Frame): void {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("There is no canvas.");
  document.documentElement.style.setProperty("--ink", colours.ink);
  document.documentElement.style.setProperty("--paper", colours.paper);
  const before = new Set(phrases());
  for (const [row, runs] of rows) {
    const line = document.createElement("div");
    pen.setTransform(1, 0, 0, 1, 0, 2 * cell * row);
    line.append(...runs.map((run) => drawRun(pen, run)));
    text.children[row]?.replaceWith(line);
  }
  // A screen reader is told only the words that are new.
  const fresh = phrases().filter((phrase) => !before.has(phrase));
  if (fresh.length > 0) news.textContent = fresh.join("\n");
}

function phrases(): string[] {
  const lines = Array.from(text.children, (line) => line.textContent.trim());
  return lines.flatMap((line) => line.split(/ {2,}/)).filter((phrase) => phrase !== "");
}

/** Leaves the pen's origin at the end of the run. */
function drawRun(pen: CanvasRenderingContext2D, run: Run): HTMLElement {
  pen.fillStyle = run.paper;
  pen.fillRect(0, 0, run.width * cell, 2 * cell);
  pen.fillStyle = run.ink;
  pen.strokeStyle = run.ink;
  pen.save();
  let letters = "";
  for (const symbol of run.text) {
    letters += paint(pen, symbol, cell) ? " " : symbol;
    pen.translate(cell, 0);
  }
  pen.restore();
  pen.translate(run.width * cell, 0);
  const span = document.createElement("span");
  span.textContent = letters;
  span.style.width = `${(run.width * cell) / devicePixelRatio}px`;
  span.style.color = run.ink;
  span.style.fontWeight = run.bold ? "bold" : "";
  span.style.textDecoration = run.decoration;
  return span;
}
