// Validates a module with only those features of WebAssembly that the floor has.

import loadWabt from "wabt";
import { browsersWithout, entryAt } from "./browsers.ts";

/** The data's name for each feature that WABT has on by default or that Rust may use. Any other is off. */
const FEATURES = {
  bulk_memory: "bulk-memory-operations",
  extended_const: "extended-constant-expressions",
  multi_value: "multi-value",
  reference_types: "reference-types",
  sat_float_to_int: "non-trapping-float-to-int-conversions",
  sign_extension: "sign-extension-operations",
  simd: "fixed-width-SIMD",
  tail_call: "tail-calls",
};

/** Why the floor cannot run a module, or null if it can. */
export async function faultOfModule(bytes: Uint8Array, allowsSimd: boolean): Promise<string | null> {
  const features: Record<string, boolean> = {};
  for (const [feature, name] of Object.entries(FEATURES)) {
    features[feature] = browsersWithout(entryAt("webassembly", name)).length === 0;
  }
  if (allowsSimd) features.simd = true;

  const wabt = await loadWabt();
  try {
    // It reads the whole of the array's buffer, which a small one from Node shares with others.
    wabt.readWasm(new Uint8Array(bytes), { check: true, ...features }).destroy();
    return null;
  } catch (error) {
    return String(error);
  }
}
