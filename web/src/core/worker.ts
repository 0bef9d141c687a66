// The engine's own thread. It loads the module and each network when they are first needed.

import initialise, { Engine } from "../generated/bindings/engine";
import { EngineUnavailable, isMessage } from "./errors";
import { fetchBytes } from "./fetch-bytes";
import type { WorkerReply, WorkerRequest } from "./worker-protocol";

let engine: Engine | null = null;
let loadedNetworkUrl: string | null = null;

function post(reply: WorkerReply): void {
  self.postMessage(reply);
}

async function download(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const reportProgress = (): void => post({ kind: "downloading" });
  reportProgress();
  try {
    return await fetchBytes(url, reportProgress);
  } catch {
    throw new EngineUnavailable();
  }
}

async function prepareEngine({ moduleUrl, networkUrl }: WorkerRequest): Promise<Engine> {
  const needsNetwork = networkUrl !== null && networkUrl !== loadedNetworkUrl;
  // The two downloads go side by side.
  const [module, network] = await Promise.all([
    engine ? null : download(moduleUrl),
    needsNetwork ? download(networkUrl) : null,
  ]);
  if (module || network) post({ kind: "downloaded" });

  if (module) await initialise({ module_or_path: module });
  engine ??= new Engine();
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
    if (thrown instanceof EngineUnavailable) return { kind: "unavailable" };
    return { kind: "failure", details: thrown instanceof Error ? thrown.message : String(thrown) };
  }
}

/** A request may wait for a download, and the next must not overtake it. */
let queue: Promise<void> = Promise.resolve();

self.onmessage = ({ data: request }: MessageEvent<WorkerRequest>) => {
  queue = queue.then(async () => post(await replyTo(request)));
};
