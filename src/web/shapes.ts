// Blocks and lines are painted, since a font leaves seams between cells.

/** By their bits: top left, top right, bottom left, bottom right. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const EIGHTHS = " ▁▂▃▄▅▆▇";
/** The two ends of each line, in half cells. */
const LINES: Record<string, [number, number, number, number]> = {
  "─": [0, 1, 2, 1],
  "━": [0, 1, 2, 1],
  "│": [1, 0, 1, 2],
  "╭": [2, 1, 1, 2],
  "╮": [0, 1, 1, 2],
  "╯": [0, 1, 1, 0],
  "╰": [2, 1, 1, 0],
};

/** Paints a symbol in the cell at the origin, which is twice as tall as wide. False if it is a letter. */
export function paint(pen: CanvasRenderingContext2D, symbol: string, cell: number): boolean {
  const quarters = QUARTERS.indexOf(symbol);
  const eighths = EIGHTHS.indexOf(symbol);
  const line = LINES[symbol];
  if (quarters >= 0) {
    const half = Math.round(cell / 2);
    if (quarters & 1) pen.fillRect(0, 0, half, cell);
    if (quarters & 2) pen.fillRect(half, 0, cell - half, cell);
    if (quarters & 4) pen.fillRect(0, cell, half, cell);
    if (quarters & 8) pen.fillRect(half, cell, cell - half, cell);
  } else if (eighths >= 0) {
    pen.fillRect(0, 2 * cell, cell, -Math.round((eighths * cell) / 4));
  } else if (symbol === "░") {
    pen.globalAlpha = 0.3;
    pen.fillRect(0, 0, cell, 2 * cell);
    pen.globalAlpha = 1;
  } else if (line) {
    pen.lineWidth = Math.ceil(cell / 10) * (symbol === "━" ? 3 : 1);
    // A line is sharp only if both of its edges fall between pixels.
    const shift = (pen.lineWidth % 2) / 2;
    const x = Math.floor(cell / 2) + shift;
    const y = cell + shift;
    const point = (across: number, down: number): [number, number] => [
      across === 1 ? x : (across * cell) / 2,
      down === 1 ? y : down * cell,
    ];
    const end = point(line[2], line[3]);
    pen.beginPath();
    pen.moveTo(...point(line[0], line[1]));
    if ("╭╮╯╰".includes(symbol)) pen.arcTo(x, y, ...end, 0.4 * cell);
    pen.lineTo(...end);
    pen.stroke();
  } else {
    return false;
  }
  return true;
}
