// The clipboard, downloads, and files to load.

import { Arcade } from "../../target/web/parlor.js";
import { file } from "./elements.ts";
import type { Act } from "./input.ts";
import type { Turn } from "./turn.ts";

const link = Object.assign(document.createElement("a"), { download: "parlor.zip" });

export function listenForFiles(act: Act): void {
  file.addEventListener("change", () => {
    load([...(file.files ?? [])], act);
    // Otherwise the same file could not be picked again.
    file.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    load([...(event.dataTransfer?.files ?? [])], act);
  });
}

export function carryOut(request: Turn["request"], act: Act): void {
  if (request === "load") file.click();
  else if (request === "download") act(download);
  else if (request === "paste") askForChallenge(act);
  else if (request) copy(request.copy, act);
}

function askForChallenge(act: Act): void {
  const message = prompt("Paste your friend's message here.");
  if (message) act((arcade) => arcade.followLink(message));
}

async function load([first, second]: File[], act: Act): Promise<void> {
  if (second) return act((arcade) => arcade.refuse("Load one file at a time, or a zip of them all."));
  if (!first) return;
  try {
    const bytes = await first.slice(0, Arcade.mostToRead()).arrayBuffer();
    act((arcade) => arcade.load(first.name, new Uint8Array(bytes)));
  } catch {
    act((arcade) => arcade.refuse("That cannot be read. Load a zip, or one saved game."));
  }
}

function download(arcade: Arcade): void {
  const bytes = arcade.zip();
  if (!bytes) return;
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/zip" }));
  link.click();
}

async function copy(text: string, act: Act): Promise<void> {
  try {
    if (isSecureContext) await navigator.clipboard.writeText(text);
    else copyByCommand(text);
    act((arcade) => arcade.tell("Copied."));
  } catch {
    act((arcade) => arcade.refuse("This browser does not let the page copy."));
  }
}

/** A page that is served over plain HTTP, as in a classroom, has no `navigator.clipboard`. */
function copyByCommand(text: string): void {
  document.oncopy = (event): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const isDone = document.execCommand("copy");
  document.oncopy = null;
  if (!isDone) throw new Error("The browser refused.");
}
