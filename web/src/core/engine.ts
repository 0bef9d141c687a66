// The engine and records, in a worker that starts when it is first needed.

import plain from "../../wasm/engine.wasm?url";
import vector from "../../wasm/engine-simd.wasm?url";
import { t } from "../text";
import { explain } from "./rules";
import type { Answers, Asked, Topic } from "./wasm";
import type { Think } from "./wire";
import type { Reply, Request } from "./worker";

// A function that makes a vector from a number.
const VECTOR_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";
const hasVectors = WebAssembly.validate(Uint8Array.from(atob(VECTOR_PROBE), (it) => it.charCodeAt(0)));
const url = hasVectors ? vector : plain;
export const unusedModule = hasVectors ? plain : vector;

const NETWORKS = import.meta.glob<string>("../../../crates/ayoayo-engine/networks/*.ayon", {
  query: "?url",
  import: "default",
  eager: true,
});

function networkFor(rules: string): string | undefined {
  return Object.entries(NETWORKS).find(([path]) => path.endsWith(`/${explain(rules).variant}.ayon`))?.[1];
}

let worker: Worker | null = null;
/** The worker answers in order. */
const waiting: ((reply: Reply) => void)[] = [];

function start(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url));
  started.onmessage = (event: MessageEvent<Reply>) => waiting.shift()?.(event.data);
  started.onerror = () => {
    started.terminate();
    worker = null;
    for (const settle of waiting.splice(0)) settle({ error: t.app.noEngine });
  };
  return started;
}

/** Nothing interrupts an answer, so long work is asked for in short slices. */
export function think<T extends Topic>(topic: T, asked: Asked<T>): Promise<Answers[T]> {
  worker ??= start();
  const thought = asked as Partial<Think>;
  const network = thought.milliseconds && thought.game ? networkFor(thought.game.rules) : undefined;
  worker.postMessage({ url, network, topic, asked: JSON.stringify(asked) } satisfies Request);
  return new Promise((resolve, reject) => {
    waiting.push((reply) =>
      "error" in reply ? reject(new Error(reply.error)) : resolve(reply.answer as Answers[T]),
    );
  });
}
