// Keys, the mouse, thumbs and the pad.

import type { Arcade } from "../../target/web/parlor.js";
import { actions, pad, screen } from "./elements.ts";
import { cellAt } from "./screen.ts";
import type { Frame } from "./turn.ts";

/** Gives the arcade an event, and shows what follows. */
export type Act = (event: (arcade: Arcade) => void) => void;

/** In CSS pixels: a press that moves further is a swipe, or a selection of text. */
const SLACK = 10;
/** How far the wheel or a swipe goes for each step. */
const STEP = 32;

export function listen(act: Act): void {
  addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
    // Tab is one of Parlor's keys, so Shift-Tab is the way out of the page.
    if (isShortcut || (event.key === "Tab" && event.shiftKey)) return;
    act((arcade) => {
      if (!arcade.press(event.key)) return;
      event.preventDefault();
      getSelection()?.removeAllRanges();
    });
  });
  addEventListener("focus", () => act((arcade) => arcade.focus()));
  addEventListener("paste", (event) => {
    act((arcade) => arcade.paste(event.clipboardData?.getData("text") ?? ""));
  });
  pad.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) act((arcade) => arcade.press(target.value));
  });
  listenToPointers(act);
}

function listenToPointers(act: Act): void {
  let pressed: PointerEvent | null = null;
  let lastY = 0;
  let travelled = 0;
  const scroll = (distance: number): void => {
    travelled += distance;
    if (Math.abs(travelled) < STEP) return;
    act((arcade) => arcade.scroll(Math.sign(travelled)));
    travelled = 0;
  };
  screen.addEventListener("wheel", (event) => event.ctrlKey || scroll(event.deltaY), { passive: true });
  // A second click is a second move, and selects no word.
  screen.addEventListener("mousedown", (event) => event.detail > 1 && event.preventDefault());
  // Not `click`, which is lost if a frame replaces the row under the pointer.
  screen.addEventListener("pointerdown", (event) => {
    pressed = event.button === 0 && event.isPrimary ? event : null;
    lastY = event.clientY;
    if (event.pointerType === "touch") screen.setPointerCapture(event.pointerId);
  });
  screen.addEventListener("pointermove", (event) => {
    if (pressed && Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > SLACK) pressed = null;
    if (event.pointerType === "touch" && event.isPrimary) {
      scroll(lastY - event.clientY);
      lastY = event.clientY;
    }
  });
  screen.addEventListener("pointerup", () => {
    const place = pressed && cellAt(pressed);
    pressed = null;
    if (place) act((arcade) => arcade.click(...place));
  });
}

/** Puts the screen's own keys on the pad. */
export function showButtons({ buttons }: Frame): void {
  while (actions.children.length > buttons.length) actions.lastChild?.remove();
  for (const [place, [value, textContent]] of buttons.entries()) {
    const old = actions.children[place];
    if (old instanceof HTMLButtonElement && old.value === value && old.textContent === textContent) continue;
    const button = Object.assign(document.createElement("button"), { value, textContent, className: "word" });
    actions.insertBefore(button, old ?? null);
    old?.remove();
  }
  actions.classList.toggle("long", actions.scrollWidth > actions.clientWidth);
}
