// Runs a Rust test binary that was built for WebAssembly, for `cargo xtask cross`. Such a binary cannot
// print, so a test that fails shows as a trap, with its name in the stack.

import { readFileSync } from "node:fs";

Error.stackTraceLimit = 50;
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
console.log(`The tests in WebAssembly ended with status ${process.exitCode}.`);
