/* tslint:disable */
/* eslint-disable */

import type * as library from "../library";
import type * as wire from "../wasm";



/**
 * All that the worker can do.
 */
export class Engine {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The value of every legal move.
     */
    analyse(request: wire.AnalysisRequest): wire.MoveValues;
    /**
     * A level's move.
     */
    choose(request: wire.ChoiceRequest): wire.MoveValue;
    /**
     * Takes the memory for its searches.
     */
    constructor();
    /**
     * Lists the games of a file, in whatever encoding, and opens one.
     */
    readRecords(file: Uint8Array | number[], options: wire.ReadOptions): wire.RecordFile;
    /**
     * Judges one move of the game under review, keeping whatever was proved of it before.
     */
    reviewMove(ply: number, milliseconds: number): wire.ReviewUpdate;
    /**
     * Judges a move again, with values that were proved elsewhere.
     */
    reviewWithProofs(ply: number, proved: wire.MoveValue[]): wire.ReviewUpdate;
    /**
     * Evaluates with this network's file from now on.
     */
    setNetwork(file: Uint8Array | number[]): void;
    /**
     * Checks the files of the tables from one seed up, and uses them from now on.
     */
    setTables(rules: string, files: Uint8Array[]): void;
    /**
     * Begins a review, with no move judged yet.
     */
    startReview(game: library.GameText): wire.ReviewSummary;
    /**
     * The endgame tables that it has been given, or null if the rules can have none.
     */
    tableStatus(rules: string): wire.TableStatus | null;
    /**
     * A record as OGN.
     */
    writeRecord(record: wire.FlatRecord): string;
}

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
 * The sequences of `depth` moves from the start. The app never calls it: it lets a browser hold
 * each build of the fast path to known counts, and time it.
 */
export function perft(rules: string, depth: number): number;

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
    readonly __wbg_engine_free: (a: number, b: number) => void;
    readonly engine_analyse: (a: number, b: number, c: any) => void;
    readonly engine_choose: (a: number, b: number, c: any) => void;
    readonly engine_new: (a: number) => void;
    readonly engine_readRecords: (a: number, b: number, c: number, d: number, e: any) => void;
    readonly engine_reviewMove: (a: number, b: number, c: number, d: number) => void;
    readonly engine_reviewWithProofs: (a: number, b: number, c: number, d: any) => void;
    readonly engine_setNetwork: (a: number, b: number, c: number, d: number) => void;
    readonly engine_setTables: (a: number, b: number, c: number, d: number, e: number, f: number) => void;
    readonly engine_startReview: (a: number, b: number, c: any) => void;
    readonly engine_tableStatus: (a: number, b: number, c: number, d: number) => void;
    readonly engine_writeRecord: (a: number, b: number, c: any) => void;
    readonly explain: (a: number, b: number, c: number) => void;
    readonly lastSteps: (a: number, b: any) => void;
    readonly matchIncluding: (a: number, b: any, c: any) => void;
    readonly perft: (a: number, b: number, c: number, d: number) => void;
    readonly seriesIncluding: (a: number, b: any, c: any) => void;
    readonly variants: (a: number) => void;
    readonly view: (a: number, b: any) => void;
    readonly __wbindgen_export: (a: number, b: number) => number;
    readonly __wbindgen_export2: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_export3: (a: number, b: number, c: number) => void;
    readonly __wbindgen_export4: (a: number) => void;
    readonly __wbindgen_export5: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_add_to_stack_pointer: (a: number) => number;
    readonly __wbindgen_export6: (a: number) => void;
    readonly __wbindgen_export7: (a: number, b: number) => void;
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
