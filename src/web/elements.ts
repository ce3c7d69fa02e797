function find<T>(selector: string, kind: new () => T): T {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`The page has no ${selector}.`);
}

export const actions = find("#actions", HTMLElement);
export const canvas = find("canvas", HTMLCanvasElement);
export const file = find("#file", HTMLInputElement);
export const grid = find("#grid", HTMLElement);
export const message = find("#message", HTMLElement);
export const news = find("#news", HTMLElement);
export const pad = find("#pad", HTMLElement);
export const screen = find("#screen", HTMLElement);
export const text = find("#text", HTMLElement);
export const wasm = find("#wasm", HTMLScriptElement);
