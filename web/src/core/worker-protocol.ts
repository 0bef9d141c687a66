// What the page and the engine's worker say to each other. The worker answers each request, in order.

import type { Engine } from "../generated/bindings/engine";
import type { Message } from "./wire";

/** The methods of the WebAssembly `Engine` that the page may call. */
export type Method = Exclude<keyof Engine, "free" | "setNetwork" | symbol>;

export interface WorkerRequest {
  moduleUrl: string;
  /** The network that must be loaded first, if the method searches. */
  networkUrl: string | null;
  method: Method;
  inputs: unknown[];
}

export type WorkerReply =
  | { kind: "answer"; answer: unknown }
  | { kind: "refusal"; message: Message }
  /** These two come before an answer, while the module or a network is fetched. */
  | { kind: "downloading" | "downloaded" }
  /** A download failed. */
  | { kind: "unavailable" }
  /** The module crashed. Its memory can then no longer be trusted. */
  | { kind: "failure"; details: string };
