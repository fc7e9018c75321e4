/** @import {Diagram} from "./diagram.js" */
/** @import {Path} from "./paths.js" */
import { svg } from "../dom.js";
import { landings } from "./paths.js";

const colours = 4;

/**
 * How the route at an index is told from the others, on the board and beside it.
 * @param {number} index
 */
export function routeBadge(index) {
  return { letter: String.fromCharCode(65 + index), colour: String(index % colours) };
}

/**
 * Draws paths over the board in place of any drawn before.
 * @param {Diagram} diagram
 * @param {Path[]} paths
 * @param {boolean} [lettered] whether to tell them apart by letter and colour
 */
export function drawArrows(diagram, paths, lettered = false) {
  diagram.field.querySelector(".arrows")?.remove();
  if (paths.length === 0) return;
  const { size } = diagram.layout;
  const lines = [];
  const letters = [];
  for (const [i, path] of paths.entries()) {
    const { letter, colour } = routeBadge(lettered ? i : 0);
    // Shifted a little apart, so that a stretch which routes share shows them all.
    const shift = lettered ? 0.4 * ((i + 0.5) / paths.length - 0.5) : 0;
    const squares = landings(path);
    const points = squares.map((square) => diagram.point(square)).map(({ x, y }) => ({ x: x + 0.5 + shift, y: y + 0.5 }));
    const d = outline(points);
    const stops = points.slice(1, -1).map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 0.12 }));
    lines.push(svg("g", { "data-route": colour }, svg("path", { d, class: "casing" }), svg("path", { d }), ...stops));
    if (!lettered) continue;
    const own = squares.findIndex((square) => paths.every((other) => other === path || !landings(other).includes(square)));
    const { x, y } = points[Math.max(own, 1)];
    letters.push(svg("g", { "data-route": colour }, svg("circle", { cx: x, cy: y, r: 0.24 }), svg("text", { x, y }, letter)));
  }
  diagram.field.append(svg("svg", { class: "arrows", viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" }, ...lines, ...letters));
}

/**
 * A line through the points with a head at the last. Every stretch is diagonal,
 * so the two barbs run along the axes.
 * @param {{x: number, y: number}[]} points
 */
export function outline(points) {
  const [before, tip] = points.slice(-2);
  const barbX = 0.26 * Math.sign(before.x - tip.x);
  const barbY = 0.26 * Math.sign(before.y - tip.y);
  return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}m${barbX} 0h${-barbX}v${barbY}`;
}
