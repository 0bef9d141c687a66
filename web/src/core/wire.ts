// The types that cross from the library and from WebAssembly. They are generated from the Rust.

export type * from "../generated/library";
export type * from "../generated/wasm";
