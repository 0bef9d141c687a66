import { type Ask, asCharacters, fetchBytes, load, messageOf, type Topic } from "./wasm";

export interface Request {
  url: string;
  /** The address of the network that the question needs, if it needs one. */
  network: string | undefined;
  topic: Topic;
  asked: string;
}

export type Reply = { answer: unknown } | { error: string };

let ask: Ask | null = null;
let heldNetwork: string | undefined;
let turn: Promise<void> = Promise.resolve();

async function answer({ url, network, topic, asked }: Request): Promise<Reply> {
  try {
    if (!ask) heldNetwork = undefined;
    const [module, weights] = await Promise.all([
      ask ?? load(url),
      network && network !== heldNetwork && fetchBytes(network),
    ]);
    ask = module;
    if (weights) ask("network", asCharacters(new Uint8Array(weights)));
    heldNetwork = network ?? heldNetwork;
    return { answer: ask(topic, JSON.parse(asked) as never) };
  } catch (error) {
    // After a trap the module's memory cannot be trusted.
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) ask = null;
    return { error: messageOf(error) };
  }
}

self.onmessage = (event: MessageEvent<Request>) => {
  turn = turn.then(async () => self.postMessage(await answer(event.data)));
};
