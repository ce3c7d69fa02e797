// Packs the WebAssembly, the script, the styles and the font into one page.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import subsetFont from "subset-font";

const OUT = "../../target/web";
const FONTS = "node_modules/dejavu-fonts-ttf";
const LARGEST = 3_000_000;
/** Latin, punctuation, arrows, shapes and signs. The browser finds a font for anything else. */
const ALPHABET = /[ -ſ‐-⁶€←-↓└■-◿♔-♧✓-✧]/u;

/** @type {(entry: string) => string} */
const minified = (entry) => {
  const built = buildSync({ entryPoints: [entry], bundle: true, minify: true, target: "safari16.4", write: false });
  return built.outputFiles.map((file) => file.text).join("");
};

/** @type {(name: string, weight: string) => Promise<string>} */
const fontFace = async (name, weight) => {
  const every = Array.from({ length: 0x2800 }, (_, code) => String.fromCharCode(code));
  const letters = every.filter((letter) => ALPHABET.test(letter)).join("");
  const font = await subsetFont(readFileSync(`${FONTS}/ttf/${name}.ttf`), letters, { targetFormat: "woff2" });
  return `@font-face{font-family:Parlor;font-weight:${weight};src:url(data:font/woff2;base64,${font.toString("base64")})}`;
};

/** @type {(text: string) => string} */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const script = minified("main.ts");
const faces = [await fontFace("DejaVuSansMono", "normal"), await fontFace("DejaVuSansMono-Bold", "bold")];
const style = faces.join("") + minified("page.css");
const wasm = gzipSync(readFileSync(`${OUT}/parlor_bg.wasm`), { level: 9 }).toString("base64");
// The browser itself then refuses any request, and any other script.
const policy = [
  "default-src 'none'",
  `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
  `style-src ${hashOf(style)}`,
  "font-src data:",
  "img-src data:",
];
const notices = [
  `Parlor\n\n${readFileSync("../../LICENSE")}`,
  `The Rust crates in it, and their licences\n\n${readFileSync(`${OUT}/crates.txt`)}`,
  `DejaVu Sans Mono\n\n${readFileSync(`${FONTS}/LICENSE`)}`,
];
const scripts = [
  `<script type="text/plain" id="licences">\n${notices.join("\n\n")}</script>`,
  `<script type="application/octet-stream" id="wasm">${wasm}</script>`,
  `<script>${script}</script>`,
];
const page = readFileSync("page.html", "utf8")
  .replace("@POLICY@", () => policy.join("; "))
  .replace("<!-- @STYLE@ -->", () => `<style>${style}</style>`)
  .replace("<!-- @SCRIPTS@ -->", () => scripts.join("\n"));

const size = Buffer.byteLength(page);
if (size > LARGEST) throw new Error(`The page has ${size} bytes, and may have ${LARGEST}.`);
writeFileSync(`${OUT}/parlor.html`, page);
console.log(`target/web/parlor.html has ${size} bytes.`);
