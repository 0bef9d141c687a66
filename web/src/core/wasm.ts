import type { Contents, Judgement, Question, RuleSet, Step, Valued, Values, View } from "./wire";

export interface Answers {
  variants: RuleSet[];
  explain: RuleSet;
  view: View;
  steps: Step[];
  prepare: boolean;
  network: boolean;
  choose: Valued;
  analyse: Values;
  judge: Judgement;
  read: Contents;
  write: string;
}

export type Topic = keyof Answers;
export type Asked<T extends Topic> = Extract<Question, Record<T, unknown>>[T];

/** Throws the library's own message if it refuses. */
export type Ask = <T extends Topic>(topic: T, asked: Asked<T>) => Answers[T];

interface Exports {
  memory: WebAssembly.Memory;
  ayo_buffer(length: number): number;
  ayo_ask(): number;
}

export async function fetchBytes(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  return response.arrayBuffer();
}

/** A file travels to the module as text, with a character for each byte. */
export function asCharacters(bytes: Uint8Array): string {
  const CHUNK = 8192;
  const chunk = (_: unknown, at: number): string =>
    String.fromCharCode(...bytes.subarray(at * CHUNK, (at + 1) * CHUNK));
  return Array.from({ length: Math.ceil(bytes.length / CHUNK) }, chunk).join("");
}

export async function load(url: string): Promise<Ask> {
  // Not streamed, since that needs a content type which some static hosts do not send.
  const page = { milliseconds: () => performance.now() };
  const { instance } = await WebAssembly.instantiate(await fetchBytes(url), { page });
  const module = instance.exports as unknown as Exports;
  const buffer = (length: number): Uint8Array => {
    // This may grow the memory, so it comes before the memory is read.
    const start = module.ayo_buffer(length) >>> 0;
    return new Uint8Array(module.memory.buffer, start, length);
  };
  return (topic, asked) => {
    const question = new TextEncoder().encode(JSON.stringify({ [topic]: asked }));
    buffer(question.length).set(question);
    const reply = JSON.parse(new TextDecoder().decode(buffer(module.ayo_ask())));
    if ("error" in reply) throw new Error(reply.error);
    return reply.answer;
  };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
