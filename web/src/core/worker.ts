import { type Ask, load, messageOf, type Topic } from "./wasm";

export interface Request {
  url: string;
  topic: Topic;
  asked: string;
}

export type Reply = { answer: unknown } | { error: string };

let ask: Ask | null = null;
let turn: Promise<void> = Promise.resolve();

async function answer({ url, topic, asked }: Request): Promise<Reply> {
  try {
    ask ??= await load(url);
    return { answer: ask(topic, JSON.parse(asked)) };
  } catch (error) {
    // After a trap the module's memory cannot be trusted.
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) ask = null;
    return { error: messageOf(error) };
  }
}

self.onmessage = (event: MessageEvent<Request>) => {
  turn = turn.then(async () => self.postMessage(await answer(event.data)));
};
