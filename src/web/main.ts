// Starts the arcade, and takes its turns.

import instantiate, { Arcade } from "../../target/web/parlor.js";
import { canvas, message, screen, wasm } from "./elements.ts";
import { listen, showButtons } from "./input.ts";
import { draw, fit } from "./screen.ts";
import { carryOut, listenForFiles } from "./transfer.ts";
import type { Turn } from "./turn.ts";

const CANNOT_RUN = "This browser cannot run Parlor. Open the page in a recent Chrome, Edge, Firefox or Safari.";
const FAULT = "Parlor has stopped, through a fault of its own. Reload the page to go on: your saved games are kept.";
const light = matchMedia("(prefers-color-scheme: light)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** `null` before the start, and after a fault. */
let running: Arcade | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

function stop(sentence: string, error: unknown): void {
  console.error(error);
  running = null;
  message.textContent = sentence;
  message.style.animation = "none";
  document.body.className = "";
}

function act(event: (arcade: Arcade) => void): void {
  if (!running) return;
  clearTimeout(timer);
  try {
    event(running);
    const turn: Turn = JSON.parse(running.turn());
    if (turn.frame) {
      draw(turn.frame);
      showButtons(turn.frame);
    }
    document.body.classList.toggle("busy", turn.busy);
    if (turn.wait !== null) timer = setTimeout(act, Math.ceil(turn.wait), (arcade) => arcade.tick());
    carryOut(turn.request, act);
  } catch (error) {
    stop(FAULT, error);
  }
}

function refit(): void {
  act((arcade) => arcade.fit(...fit(), light.matches, calm.matches));
}

/** A move to another monitor may change the ratio, and not the size. */
function watchPixelRatio(): void {
  const same = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  same.addEventListener("change", refit, { once: true });
  same.addEventListener("change", watchPixelRatio, { once: true });
}

/** Opens `#daily` or a challenge, once: a reload should not open it again. */
function followLink(arcade: Arcade): void {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  history.replaceState(null, "", location.pathname + location.search);
  arcade.followLink(fragment);
}

async function start(): Promise<void> {
  const packed = atob(wasm.text);
  const bytes = new Uint8Array(packed.length);
  for (let index = 0; index < packed.length; index++) bytes[index] = packed.charCodeAt(index);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  await instantiate({ module_or_path: await new Response(unpacked).arrayBuffer() });
  running = new Arcade(location.protocol.startsWith("http") ? location.origin + location.pathname : null);
  followLink(running);
  document.body.className = "running";
  screen.focus();
  // It is also called at once, for the first frame.
  new ResizeObserver(refit).observe(screen);
  light.addEventListener("change", refit);
  calm.addEventListener("change", refit);
  canvas.addEventListener("contextrestored", refit);
  addEventListener("hashchange", () => act(followLink));
  watchPixelRatio();
  listen(act);
  listenForFiles(act);
}

start().catch((error) => stop(CANNOT_RUN, error));
