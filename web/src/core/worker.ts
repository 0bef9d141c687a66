// The engine's own thread. It loads the module and each network when they are first needed.

import initialise, { Engine } from "../generated/bindings/engine";
import { isMessage } from "./errors";
import { fetchBytes } from "./fetch-bytes";
import type { WorkerReply, WorkerRequest } from "./worker-protocol";

let engine: Engine | null = null;
let loadedNetworkUrl: string | null = null;

async function startEngine(moduleUrl: string): Promise<Engine> {
  await initialise({ module_or_path: await fetchBytes(moduleUrl) });
  return new Engine();
}

async function prepareEngine({ moduleUrl, networkUrl }: WorkerRequest): Promise<Engine> {
  const needsNetwork = networkUrl !== null && networkUrl !== loadedNetworkUrl;
  // The two downloads go side by side.
  const [started, network] = await Promise.all([
    engine ?? startEngine(moduleUrl),
    needsNetwork ? fetchBytes(networkUrl) : null,
  ]);
  engine = started;
  if (network) {
    engine.setNetwork(network);
    loadedNetworkUrl = networkUrl;
  }
  return engine;
}

async function replyTo(request: WorkerRequest): Promise<WorkerReply> {
  try {
    const prepared = await prepareEngine(request);
    return { kind: "answer", answer: Reflect.apply(prepared[request.method], prepared, request.inputs) };
  } catch (thrown) {
    if (isMessage(thrown)) return { kind: "refusal", message: thrown };
    return { kind: "failure", details: thrown instanceof Error ? thrown.message : String(thrown) };
  }
}

/** A request may wait for a download, and the next must not overtake it. */
let queue: Promise<void> = Promise.resolve();

self.onmessage = ({ data: request }: MessageEvent<WorkerRequest>) => {
  queue = queue.then(async () => self.postMessage(await replyTo(request)));
};
