// The server, if the app came from one. Addresses are relative, so it may sit under any path.
//
// A gateway or a captive portal may answer in the server's place, even in JSON. So an answer counts as the
// server's only if it has the right shape.

import * as v from "valibot";
import type { ErrorBody, ServerInfo } from "../generated/server";
import { MessageError, ServerUnreachable } from "./errors";
import type * as wire from "./wire";

/** In milliseconds. */
const TIMEOUT = 8000;
const NOT_MODIFIED = 304;

const Argument: v.GenericSchema<wire.Argument> = v.lazy(() =>
  v.union([v.string(), v.number(), v.array(Argument), Message]),
);
const Message = v.object({ id: v.string(), arguments: v.record(v.string(), Argument) });
const Refusal = v.object({ error: v.string(), message: Message });

/** The server said no. */
export class Refused extends MessageError {
  constructor(
    readonly status: number,
    body: ErrorBody,
  ) {
    super(body.message, body.error);
  }
}

interface CallOptions {
  /** With a body, the request is a POST. */
  body?: object;
  method?: "DELETE";
  token?: string;
  /** Aborting it hangs up, which counts as no answer. */
  signal?: AbortSignal;
}

/**
 * Throws `Refused` if the server says no, and `ServerUnreachable` if it could not be heard. `shape` need
 * only have enough of the answer's fields to tell it from a stranger's.
 */
export async function call<Answer>(
  path: string,
  shape: v.GenericSchema,
  options: CallOptions = {},
): Promise<Answer> {
  return readAnswer(await send(path, options), shape);
}

/** An answer, with the ETag that it came with. */
export interface Tagged<Answer> {
  answer: Answer;
  tag: string | null;
}

/** Gives back `known` itself if the server says that nothing has changed. */
export async function getIfChanged<Answer>(
  path: string,
  shape: v.GenericSchema,
  known: Tagged<Answer> | null,
): Promise<Tagged<Answer>> {
  const response = await send(path, {}, known?.tag ? { "If-None-Match": known.tag } : {});
  if (known && response.status === NOT_MODIFIED) return known;
  return { answer: await readAnswer(response, shape), tag: response.headers.get("ETag") };
}

async function send(
  path: string,
  { body, method, token, signal }: CallOptions,
  more = {},
): Promise<Response> {
  const headers = new Headers({ "Content-Type": "application/json", ...more });
  try {
    if (token) headers.set("Authorization", `Bearer ${token}`);
    return await fetch(path, {
      method: method ?? (body ? "POST" : "GET"),
      body: body ? JSON.stringify(body) : null,
      headers,
      signal: withTimeout(signal),
      cache: "no-store",
    });
  } catch {
    throw new ServerUnreachable();
  }
}

function withTimeout(signal?: AbortSignal): AbortSignal {
  const either = new AbortController();
  const abort = (): void => either.abort();
  setTimeout(abort, TIMEOUT);
  // The caller's signal may outlive many requests, so each one's listener goes when its time is up.
  signal?.addEventListener("abort", abort, { signal: either.signal });
  if (signal?.aborted) abort();
  return either.signal;
}

async function readAnswer<Answer>(response: Response, shape: v.GenericSchema): Promise<Answer> {
  const json: unknown = await response.json().catch(() => null);
  if (response.ok && v.is(shape, json)) return json as Answer;
  if (!response.ok && v.is(Refusal, json)) throw new Refused(response.status, json);
  throw new ServerUnreachable();
}

/** A static copy of the app has a `server.json` too, which says only that it is not online. */
export type Server = Pick<ServerInfo, "online"> & Partial<ServerInfo>;

let known: Server | null = null;

export async function serverInfo(): Promise<Server> {
  known ??= await call<Server>("server.json", v.object({ online: v.boolean() }));
  return known;
}
