// Whether this browser's WebAssembly has SIMD, which decides the build of the engine that it runs.

/** The smallest module that uses SIMD, in base 64: one function, which makes a vector from a number. */
const PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";

export function hasSimd(): boolean {
  return WebAssembly.validate(Uint8Array.from(atob(PROBE), (byte) => byte.charCodeAt(0)));
}
