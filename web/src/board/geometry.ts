// Where everything on the board lies, in pixels.
//
// A board lies flat or stands upright, whichever makes its bowls larger, so it is laid out on its own axes:
// "along" follows the near row's sowing, and "across" points to the near player. From the centre line
// out, each half has a gap, a row of bowls, a lane for their numerals, and the carved rim.

import { HOLES } from "../core/game";
import type { Side } from "../core/wire";
import { HOLES_PER_ROW, isStore, ownerOf } from "./places";

export interface Point {
  x: number;
  y: number;
}

export interface Oval extends Point {
  rx: number;
  ry: number;
}

export interface Layout {
  /** The room that there is for the board. */
  width: number;
  height: number;
  near: Side;
  /** A board with no numerals or letters is only a picture, and gives their room to the seeds. */
  hasLabels: boolean;
}

// These are in pitches: a pitch is the distance between the centres of two holes in a row.
const HALF_GAP = 0.05;
const BOWL_RADIUS = 0.455;
const RIM = 0.2;
const END_MARGIN = RIM + 0.1;
const STORE_LENGTH = 1.06;
const STORE_RADIUS = 0.47;
const STORE_CENTRE = 3.04 + STORE_LENGTH / 2;
const LENGTH = 2 * (END_MARGIN + STORE_LENGTH) + HOLES_PER_ROW;
const LANE = { flat: 0.46, unlabelled: 0.08, upright: 0.94, narrowestUpright: 0.8 };

/** An upright phone has width to spare, and the bowls stretch by up to this factor to take it. */
const MOST_STRETCH = 2.1;
/** Stretched bowls are larger, so a board stays upright down to this fraction of the flat one's pitch. */
const LEAST_UPRIGHT_PITCH = 0.78;
/** How far into the lane a numeral sits. Upright, it leaves room for a letter beyond it. */
const LANE_DEPTH = { middle: 0.5, uprightNumeral: 0.36 };
/** A seed's diameter, as a fraction of a bowl's mean size. */
const SEED_SIZE = { labelled: 0.24, unlabelled: 0.3 };
/** The hand keeps near the centre line, so that it hides neither the hole nor its numeral. */
const HAND_REACH = 0.1;

function largestPitch(roomAlong: number, roomAcross: number, lane: number): number {
  const breadth = 2 * (RIM + lane + 2 * BOWL_RADIUS + HALF_GAP);
  return Math.min(roomAlong / LENGTH, roomAcross / breadth);
}

/** The radii of a bowl's corners. A long bowl has straight sides between rounded ends. */
export function cornerRadii({ rx, ry }: Oval): Point {
  return { x: Math.min(rx, 1.25 * ry), y: Math.min(ry, 1.25 * rx) };
}

export class Geometry {
  readonly isUpright: boolean;
  readonly pitch: number;
  readonly length: number;
  readonly breadth: number;
  readonly rim: number;
  readonly seedSize: number;
  readonly #near: Side;
  readonly #lane: number;
  /** A hole's radius across the board. */
  readonly #radiusAcross: number;
  /** From the centre line to the centres of a row's holes. */
  readonly #rowCentre: number;

  constructor({ width, height, near, hasLabels }: Layout) {
    const flatLane = hasLabels ? LANE.flat : LANE.unlabelled;
    const flatPitch = largestPitch(width, height, flatLane);
    const uprightPitch = largestPitch(height, width, LANE.narrowestUpright);
    const isUpright = uprightPitch > LEAST_UPRIGHT_PITCH * flatPitch;
    const pitch = Math.max(isUpright ? uprightPitch : flatPitch, 1);
    const rim = RIM * pitch;
    const lane = (isUpright ? LANE.upright : flatLane) * pitch;
    const halfGap = HALF_GAP * pitch;

    const roomForRow = (isUpright ? width : height) / 2 - rim - lane - halfGap;
    const radiusAcross = Math.min(roomForRow / 2, BOWL_RADIUS * pitch * (isUpright ? MOST_STRETCH : 1));
    const meanBowlSize = Math.sqrt((pitch * radiusAcross) / BOWL_RADIUS);

    this.isUpright = isUpright;
    this.pitch = pitch;
    this.length = LENGTH * pitch;
    this.breadth = 2 * (rim + lane + 2 * radiusAcross + halfGap);
    this.rim = rim;
    this.seedSize = (hasLabels ? SEED_SIZE.labelled : SEED_SIZE.unlabelled) * meanBowlSize;
    this.#near = near;
    this.#lane = lane;
    this.#radiusAcross = radiusAcross;
    this.#rowCentre = halfGap + radiusAcross;
  }

  get width(): number {
    return this.isUpright ? this.breadth : this.length;
  }

  get height(): number {
    return this.isUpright ? this.length : this.breadth;
  }

  /** Turns distances from the board's centre into a point from its top left corner. */
  point(along: number, across: number): Point {
    const x = this.isUpright ? -across : along;
    const y = this.isUpright ? along : across;
    return { x: this.width / 2 + x, y: this.height / 2 + y };
  }

  bowl(place: number): Oval {
    if (isStore(place)) {
      return this.#oval(this.#pointAt(place, 0), STORE_RADIUS * this.pitch, this.#rowEdge);
    }
    return this.#oval(this.#pointAt(place, this.#rowCentre), BOWL_RADIUS * this.pitch, this.#radiusAcross);
  }

  /** A hole with its numeral. These tile the two rows, so a finger cannot fall between them. */
  touchArea(hole: number): Oval {
    const halfDepth = (this.breadth / 2 - this.rim) / 2;
    return this.#oval(this.#pointAt(hole, halfDepth), this.pitch / 2, halfDepth);
  }

  /** The hole beside this one on the screen. The direction is one step in x or in y. */
  neighbour(hole: number, direction: Point): number | undefined {
    const { x, y, rx, ry } = this.touchArea(hole);
    const wantedX = x + 2 * rx * direction.x;
    const wantedY = y + 2 * ry * direction.y;
    return HOLES.find((candidate) => {
      const area = this.touchArea(candidate);
      return Math.abs(area.x - wantedX) < rx && Math.abs(area.y - wantedY) < ry;
    });
  }

  numeral(place: number): Point {
    const sharesLane = this.isUpright && !isStore(place);
    return this.#pointInLane(place, sharesLane ? LANE_DEPTH.uprightNumeral : LANE_DEPTH.middle);
  }

  /** Between a hole and the one that faces it. */
  onCentreLine(hole: number): Point {
    return this.#pointAt(hole, 0);
  }

  handOver(place: number): Point {
    return this.#pointAt(place, isStore(place) ? 0 : HAND_REACH * this.#rowCentre);
  }

  get #rowEdge(): number {
    return this.#rowCentre + this.#radiusAcross;
  }

  #pointInLane(place: number, depth: number): Point {
    return this.#pointAt(place, this.#rowEdge + depth * this.#lane);
  }

  /** Level with a bowl, and some way from the centre line toward its owner. */
  #pointAt(place: number, outward: number): Point {
    const column = (place % HOLES_PER_ROW) - (HOLES_PER_ROW - 1) / 2;
    const along = (isStore(place) ? STORE_CENTRE : column) * this.pitch;
    // The far side is the near side turned through half a circle.
    const sign = ownerOf(place) === this.#near ? 1 : -1;
    return this.point(sign * along, sign * outward);
  }

  #oval(centre: Point, radiusAlong: number, radiusAcross: number): Oval {
    if (this.isUpright) return { ...centre, rx: radiusAcross, ry: radiusAlong };
    return { ...centre, rx: radiusAlong, ry: radiusAcross };
  }
}
