/* tslint:disable */
/* eslint-disable */

import type * as library from "../library";
import type * as wire from "../wasm";



/**
 * A rule set, in words.
 */
export function explain(rules: string): wire.RuleSet;

/**
 * The steps of a game's last move.
 */
export function lastSteps(game: library.GameText): wire.Step[];

/**
 * Where a match stands with one more game counted, if that game is over.
 */
export function matchIncluding(score: library.MatchScore, game: library.GameText): wire.MatchView;

/**
 * The score of a series with one more game counted, if that game is over.
 */
export function seriesIncluding(series: library.Series, game: library.GameText): library.Series;

/**
 * Every game, with its usual options.
 */
export function variants(): wire.RuleSet[];

/**
 * Where a game stands.
 */
export function view(game: library.GameText): wire.GameView;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly explain: (a: number, b: number, c: number) => void;
    readonly lastSteps: (a: number, b: any) => void;
    readonly matchIncluding: (a: number, b: any, c: any) => void;
    readonly seriesIncluding: (a: number, b: any, c: any) => void;
    readonly variants: (a: number) => void;
    readonly view: (a: number, b: any) => void;
    readonly __wbindgen_export: (a: number, b: number) => number;
    readonly __wbindgen_export2: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_export3: (a: number, b: number, c: number) => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_add_to_stack_pointer: (a: number) => number;
    readonly __wbindgen_export4: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
