// The engine and records, in a worker that starts when it is first needed.

import plainModule from "../../wasm/engine.wasm?url";
import simdModule from "../../wasm/engine-simd.wasm?url";
import type { Engine } from "../generated/bindings/engine";
import { EngineDownload } from "./engine-download.svelte";
import { EngineUnavailable, MessageError } from "./errors";
import { explain } from "./rules";
import { hasSimd } from "./simd";
import type * as wire from "./wire";
import type { Method, WorkerReply, WorkerRequest } from "./worker-protocol";

/** Nothing interrupts the engine, so long work is asked for in short slices. */
export interface EngineClient {
  readonly isDownloading: boolean;
  /** Null if the rules can have no endgame tables. */
  tableStatus(rules: string): Promise<wire.TableStatus | null>;
  /** Takes the files of the tables from one seed up, unless one is damaged. */
  setTables(rules: string, files: Uint8Array[]): Promise<void>;
  choose(request: wire.ChoiceRequest): Promise<wire.MoveValue>;
  analyse(request: wire.AnalysisRequest): Promise<wire.MoveValues>;
  startReview(game: wire.GameText): Promise<wire.ReviewSummary>;
  /** Judges one move of the game whose review was started last. */
  reviewMove(ply: number, milliseconds: number): Promise<wire.ReviewUpdate>;
  /** Judges a move again, with values that were proved elsewhere. */
  reviewWithProofs(ply: number, proved: wire.MoveValue[]): Promise<wire.ReviewUpdate>;
  readRecords(file: Uint8Array, options: wire.ReadOptions): Promise<wire.RecordFile>;
  writeRecord(record: wire.FlatRecord): Promise<string>;
}

export const engine: EngineClient = {
  get isDownloading() {
    return download.isUnderWay;
  },
  tableStatus: (rules) => call("tableStatus", [rules]),
  setTables: (rules, files) => call("setTables", [rules, files]),
  choose: (request) => call("choose", [request], networkFor(request.game)),
  analyse: (request) => call("analyse", [request], networkFor(request.game)),
  startReview: (game) => call("startReview", [game], networkFor(game)),
  reviewMove: (ply, milliseconds) => call("reviewMove", [ply, milliseconds]),
  reviewWithProofs: (ply, proved) => call("reviewWithProofs", [ply, proved]),
  readRecords: (file, options) => call("readRecords", [file, options]),
  writeRecord: (record) => call("writeRecord", [record]),
};

const download = new EngineDownload(() => abandonWorker(new EngineUnavailable()));

/** Each network's address, by the path of its source. */
const NETWORK_URLS = import.meta.glob<string>("../../../crates/ayoayo-engine/networks/*.ayon", {
  query: "?url",
  import: "default",
  eager: true,
});

function networkFor(game: wire.GameText): string | null {
  const { variant } = explain(game.rules);
  return NETWORK_URLS[`../../../crates/ayoayo-engine/networks/${variant}.ayon`] ?? null;
}

interface PendingCall {
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

let worker: Worker | null = null;
/** Oldest first, which is the order of the worker's replies. */
const pendingCalls: PendingCall[] = [];

function call<M extends Method>(
  method: M,
  inputs: Parameters<Engine[M]>,
  networkUrl: string | null = null,
): Promise<ReturnType<Engine[M]>> {
  return new Promise((resolve, reject) => {
    worker ??= startWorker();
    const moduleUrl = hasSimd() ? simdModule : plainModule;
    worker.postMessage({ moduleUrl, networkUrl, method, inputs } satisfies WorkerRequest);
    pendingCalls.push({ resolve, reject });
  });
}

function startWorker(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url));
  started.onmessage = ({ data: reply }: MessageEvent<WorkerReply>) => receive(reply);
  started.onerror = () => abandonWorker(new EngineUnavailable());
  download.noteProgress();
  return started;
}

function receive(reply: WorkerReply): void {
  switch (reply.kind) {
    case "answer":
      pendingCalls.shift()?.resolve(reply.answer);
      break;
    case "refusal":
      pendingCalls.shift()?.reject(new MessageError(reply.message));
      break;
    case "downloading":
      download.noteProgress();
      break;
    case "downloaded":
      download.end();
      break;
    case "unavailable":
      abandonWorker(new EngineUnavailable());
      break;
    case "failure":
      abandonWorker(new Error(reply.details));
      break;
  }
}

/** The next call starts a fresh one. */
function abandonWorker(error: Error): void {
  download.end();
  worker?.terminate();
  worker = null;
  for (const pending of pendingCalls.splice(0)) pending.reject(error);
}
