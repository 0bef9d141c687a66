// Where each seed lies within a bowl or the hand.
//
// Seeds follow a sunflower spiral (Vogel's model): the nth is turned n golden angles, at a distance that
// grows with the root of n. A seed's point depends on its own slot in the pile and on no other seed, so
// each stays where it fell.

import type { Geometry, Point } from "./geometry";
import { noise } from "./noise";

const GOLDEN_ANGLE = 2.39996;
/** The radius that a seed keeps clear around its centre, in seed diameters. */
const CLEARANCE = 0.6;
/** A full bowl heaps up: each layer is this much narrower than the one below, for a few layers. */
const LAYER_NARROWING = 0.13;
const NARROWING_LAYERS = 3;
/** The most, in radians, that a whole layer and a single seed are turned out of line. */
const LAYER_TWIST = 7;
const SEED_TWIST = 0.15;
const SEEDS_PER_LAYER_IN_HAND = 7;

export function pointInBowl(geometry: Geometry, place: number, slot: number, id: number): Point {
  const { x, y, rx, ry } = geometry.bowl(place);
  const clearance = CLEARANCE * geometry.seedSize;
  const roomX = rx - clearance;
  const roomY = ry - clearance;
  const seedsPerLayer = Math.ceil((roomX * roomY) / clearance ** 2 + 1);
  const layer = Math.floor(slot / seedsPerLayer);
  const slotInLayer = slot % seedsPerLayer;

  const layerWidth = 1 - LAYER_NARROWING * Math.min(layer, NARROWING_LAYERS);
  const reach = Math.sqrt((slotInLayer + 0.5) / seedsPerLayer) * layerWidth;
  const twist = LAYER_TWIST * noise(place, layer) + SEED_TWIST * noise(id, place);
  const angle = slotInLayer * GOLDEN_ANGLE + twist;
  return { x: x + roomX * reach * Math.cos(angle), y: y + roomY * reach * Math.sin(angle) };
}

/** `place` is the bowl that the hand is over. Held seeds overlap, so that the palm has room for them. */
export function pointInHand(geometry: Geometry, place: number, slot: number): Point {
  const { x, y } = geometry.handOver(place);
  const reach = 0.4 * geometry.seedSize * Math.sqrt((slot % SEEDS_PER_LAYER_IN_HAND) + 0.1);
  const angle = slot * GOLDEN_ANGLE;
  return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
}
