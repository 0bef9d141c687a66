// The lines of the wood and of its carved border, as SVG paths.

import { type Geometry, type Point, scatter } from "./geometry";

const pair = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** Lines that run the length of the block, and swell together as if round a knot. */
export function grain(board: Geometry, kind: number, lines: number): string {
  const STATIONS = 28;
  return Array.from({ length: lines }, (_, line) => {
    const home = (line + scatter(line, kind)) / lines - 0.5;
    const points = Array.from({ length: STATIONS + 1 }, (_, station) => {
      const along = station / STATIONS - 0.5;
      const swell = 0.03 * Math.sin(6 * along + 3 * home) + 0.012 * Math.sin(15 * along - 7 * home);
      const wander = 0.005 * Math.sin(22 * along + 9 * scatter(line, kind + 7));
      return pair(board.point(along * board.length, (1.06 * home + swell + wander) * board.breadth));
    });
    const first = Math.floor(scatter(line, kind + 3) ** 3 * STATIONS * 0.6);
    return `M${points.slice(first, first + 12 + Math.floor(scatter(line, kind + 5) * STATIONS)).join("L")}`;
  }).join("");
}

/** A row of chipped triangles along each edge. */
export function triangles(board: Geometry): string {
  const [outer, inner, corner] = [0.3 * board.rim, board.rim, 2.3 * board.rim];
  const edge = (span: number, place: (along: number, depth: number) => Point): string => {
    const count = Math.round((span - 2 * corner) / (1.05 * board.rim));
    const at = (step: number, depth: number): string =>
      pair(place((step / count - 0.5) * (span - 2 * corner), depth));
    return Array.from(
      { length: count },
      (_, it) => `M${at(it + 0.06, outer)}L${at(it + 0.5, inner)}L${at(it + 0.94, outer)}Z`,
    ).join("");
  };
  const sides = [1, -1].flatMap((sign) => [
    edge(board.length, (along, depth) => board.point(along, sign * (board.breadth / 2 - depth))),
    edge(board.breadth, (across, depth) => board.point(sign * (board.length / 2 - depth), across)),
  ]);
  return sides.join("");
}
