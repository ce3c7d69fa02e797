// What the arcade gives after each event. `src/tui/app/browser.rs` makes it.

export interface Turn {
  frame: Frame | null;
  /** The milliseconds until the next tick, unless the page is still. */
  wait: number | null;
  busy: boolean;
  request: "download" | "load" | "paste" | { copy: string } | null;
}

export interface Frame {
  /** Those that have changed. */
  rows: [row: number, runs: Run[]][];
  colours: Colours;
  buttons: [key: string, label: string][];
}

export interface Colours {
  ink: string;
  paper: string;
}

export interface Run extends Colours {
  text: string;
  width: number;
  bold: boolean;
  decoration: string;
}
