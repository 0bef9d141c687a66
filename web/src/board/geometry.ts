// Where everything on the board lies, in pixels. Sizes follow from the pitch between two holes.

import { sideOf } from "../core/game";
import type { Side } from "../core/wire";

/** Places 0 to 11 are the holes. */
export const STORE = { south: 12, north: 13 } as const;
export const HAND = 14;

export interface Point {
  x: number;
  y: number;
}

export interface Oval extends Point {
  rx: number;
  ry: number;
}

const RIM = 0.2;
const MARGIN = RIM + 0.1;
const STORE_LENGTH = 1.06;
const LENGTH = 2 * (MARGIN + STORE_LENGTH) + 6;
const BOWL = 0.455;
const HALF_GAP = 0.05;
const GOLDEN_ANGLE = 2.39996;

/** A steady number from 0 to 1 for some whole numbers. */
export function scatter(first: number, second = 0): number {
  const mixed = Math.imul(Math.imul(first + 1, 0x9e3779b1) ^ Math.imul(second + 1, 0x85ebca6b), 0xc2b2ae35);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f) >>> 0) / 2 ** 32;
}

export class Geometry {
  readonly upright: boolean;
  readonly pitch: number;
  readonly length: number;
  readonly breadth: number;
  readonly rim: number;
  readonly seed: number;
  /** The strip beside each row that holds its numerals. */
  private readonly lane: number;
  private readonly bowlAcross: number;

  constructor(
    width: number,
    height: number,
    private readonly near: Side,
    hasLabels = true,
  ) {
    const flatLane = hasLabels ? 0.46 : 0.08;
    const fit = (long: number, short: number, lane: number): number =>
      Math.min(long / LENGTH, short / (2 * (RIM + lane + 2 * BOWL + HALF_GAP)));
    const [flat, upright] = [fit(width, height, flatLane), fit(height, width, 0.8)];
    this.upright = upright > flat;
    const pitch = Math.max(flat, upright, 1);
    this.pitch = pitch;
    this.rim = RIM * pitch;
    this.lane = (this.upright ? 0.94 : flatLane) * pitch;
    // An upright phone has width to spare, and the bowls take it.
    const spare = ((this.upright ? width : height) / 2 - this.rim - this.lane - HALF_GAP * pitch) / 2;
    this.bowlAcross = Math.min(spare, BOWL * pitch * (this.upright ? 1.7 : 1));
    this.length = LENGTH * pitch;
    this.breadth = 2 * (this.rim + this.lane + 2 * this.bowlAcross + HALF_GAP * pitch);
    this.seed = (hasLabels ? 0.24 : 0.3) * Math.sqrt((pitch * this.bowlAcross) / BOWL);
  }

  get width(): number {
    return this.upright ? this.breadth : this.length;
  }

  get height(): number {
    return this.upright ? this.length : this.breadth;
  }

  /** From the centre: along the near row's sowing, and across toward the near player. */
  point(along: number, across: number): Point {
    const [x, y] = this.upright ? [-across, along] : [along, across];
    return { x: this.width / 2 + x, y: this.height / 2 + y };
  }

  bowl(place: number): Oval {
    const along = this.along(place);
    if (place >= STORE.south)
      return this.oval(along, 0, 0.47 * this.pitch, 2 * this.bowlAcross + HALF_GAP * this.pitch);
    return this.oval(along, this.sign(place) * this.rowCentre, BOWL * this.pitch, this.bowlAcross);
  }

  /** A hole with its numeral: what a finger may touch. */
  cell(hole: number): Oval {
    const half = (this.breadth / 2 - this.rim) / 2;
    return this.oval(this.along(hole), this.sign(hole) * half, this.pitch / 2, half);
  }

  numeral(place: number): Point {
    const isStore = place >= STORE.south;
    const depth = this.upright && !isStore ? 0.36 : 0.5;
    return this.point(this.along(place), this.sign(place) * (this.rowEdge + depth * this.lane));
  }

  letter(hole: number): Point {
    const { x, y } = this.point(
      this.along(hole),
      this.sign(hole) * (this.rowEdge + (this.upright ? 0.81 : 0.5) * this.lane),
    );
    return { x: this.upright ? x : x - 0.36 * this.pitch, y };
  }

  /** Between the rows, so that the hand hides neither the hole nor its count. */
  hand(place: number): Point {
    const across = place >= STORE.south ? 0 : this.sign(place) * this.rowCentre * 0.1;
    return this.point(this.along(place), across);
  }

  /** Where a seed lies. It depends on no other seed, so each stays where it fell. */
  rest(place: number, slot: number, id: number): Point {
    const { x, y, rx, ry } = this.bowl(place);
    const [roomX, roomY] = [rx - 0.6 * this.seed, ry - 0.6 * this.seed];
    const capacity = Math.ceil((roomX * roomY) / (0.6 * this.seed) ** 2 + 1);
    const [layer, turn] = [Math.floor(slot / capacity), slot % capacity];
    const reach = Math.sqrt((turn + 0.5) / capacity) * (1 - 0.13 * Math.min(layer, 3));
    const angle = turn * GOLDEN_ANGLE + 7 * scatter(place, layer) + 0.15 * scatter(id, place);
    return { x: x + roomX * reach * Math.cos(angle), y: y + roomY * reach * Math.sin(angle) };
  }

  inHand(place: number, slot: number): Point {
    const { x, y } = this.hand(place);
    const reach = 0.4 * this.seed * Math.sqrt((slot % 7) + 0.1);
    return { x: x + reach * Math.cos(slot * GOLDEN_ANGLE), y: y + reach * Math.sin(slot * GOLDEN_ANGLE) };
  }

  private get rowCentre(): number {
    return HALF_GAP * this.pitch + this.bowlAcross;
  }

  private get rowEdge(): number {
    return this.rowCentre + this.bowlAcross;
  }

  private sign(place: number): number {
    const side = place >= STORE.south ? sideOf(6 * (place - STORE.south)) : sideOf(place);
    return side === this.near ? 1 : -1;
  }

  private along(place: number): number {
    const pitches = place >= STORE.south ? 3.04 + STORE_LENGTH / 2 : (place % 6) - 2.5;
    return this.sign(place) * pitches * this.pitch;
  }

  private oval(along: number, across: number, halfAlong: number, halfAcross: number): Oval {
    const [rx, ry] = this.upright ? [halfAcross, halfAlong] : [halfAlong, halfAcross];
    return { ...this.point(along, across), rx, ry };
  }
}
