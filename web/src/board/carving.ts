// The grain of the wood and its carved border, as SVG paths. The coefficients were chosen by eye.

import type { Geometry, Point } from "./geometry";
import { noise } from "./noise";

/** A line of grain that ran the whole length would have this many straight segments. */
const SEGMENTS = 28;
const FEWEST_POINTS = 12;

// In widths of the rim.
const TRIANGLE_BASE_DEPTH = 0.3;
const TRIANGLE_SPACING = 1.05;
const PLAIN_CORNER = 2.3;
/** The wood left on each side of a triangle's base, as a fraction of their spacing. */
const TRIANGLE_MARGIN = 0.06;

function polyline(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/** Lines that run along the block, and swell together as if round a knot. Each pattern number differs. */
export function grainPath(geometry: Geometry, pattern: number, lineCount: number): string {
  let path = "";
  for (let line = 0; line < lineCount; line++) {
    // Distances are fractions of the block, from its centre.
    const offset = (line + noise(line, pattern)) / lineCount - 0.5;
    const phase = 9 * noise(line, pattern + 7);
    const points = Array.from({ length: SEGMENTS + 1 }, (_, index) => {
      const along = index / SEGMENTS - 0.5;
      const swell = 0.03 * Math.sin(6 * along + 3 * offset) + 0.012 * Math.sin(15 * along - 7 * offset);
      const wobble = 0.005 * Math.sin(22 * along + phase);
      const across = 1.06 * offset + swell + wobble;
      return geometry.point(along * geometry.length, across * geometry.breadth);
    });

    // Only a stretch of each line shows, and most stretches start near the block's end.
    const start = Math.floor(noise(line, pattern + 3) ** 3 * SEGMENTS * 0.6);
    const pointCount = FEWEST_POINTS + Math.floor(noise(line, pattern + 5) * SEGMENTS);
    path += polyline(points.slice(start, start + pointCount));
  }
  return path;
}

/** A row of chipped triangles along each of the four edges. */
export function borderPath(geometry: Geometry): string {
  const { length, breadth, rim } = geometry;
  let path = "";
  for (const sign of [1, -1]) {
    path += triangleRow(length, rim, (along, depth) => geometry.point(along, sign * (breadth / 2 - depth)));
    path += triangleRow(breadth, rim, (across, depth) => geometry.point(sign * (length / 2 - depth), across));
  }
  return path;
}

/** `pointAt` takes a distance from the middle of the edge, and a depth in from the edge. */
function triangleRow(
  edgeLength: number,
  rim: number,
  pointAt: (distance: number, depth: number) => Point,
): string {
  const rowLength = edgeLength - 2 * PLAIN_CORNER * rim;
  const count = Math.round(rowLength / (TRIANGLE_SPACING * rim));
  const corner = (triangles: number, depth: number): Point =>
    pointAt((triangles / count - 0.5) * rowLength, depth * rim);

  let path = "";
  for (let index = 0; index < count; index++) {
    const left = corner(index + TRIANGLE_MARGIN, TRIANGLE_BASE_DEPTH);
    const tip = corner(index + 0.5, 1);
    const right = corner(index + 1 - TRIANGLE_MARGIN, TRIANGLE_BASE_DEPTH);
    path += `${polyline([left, tip, right])}Z`;
  }
  return path;
}
