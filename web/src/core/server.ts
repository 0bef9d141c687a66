// The server, if the app came from one. Addresses are relative, so it may sit under any path.

import type { ErrorBody, ServerInfo } from "../generated/server";
import { t } from "../text";
import { MessageError } from "./errors";

/** In milliseconds. */
const TIMEOUT = 8000;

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
  token?: string;
}

/** Throws `Refused` if the server says no, and any other error if it could not be heard. */
export async function call<Answer>(path: string, options: CallOptions = {}): Promise<Answer> {
  let response: Response;
  let json: unknown;
  try {
    response = await fetch(path, requestOf(options));
    json = await response.json();
  } catch {
    throw new Error(t.online.unreachable);
  }
  if (response.ok) return json as Answer;
  // Any other error is from a proxy that could not reach the server.
  throw isErrorBody(json) ? new Refused(response.status, json) : new Error(t.online.unreachable);
}

function requestOf({ body, token }: CallOptions): RequestInit {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  return {
    method: body ? "POST" : "GET",
    body: body ? JSON.stringify(body) : null,
    headers,
    signal: AbortSignal.timeout(TIMEOUT),
    cache: "no-store",
  };
}

function isErrorBody(json: unknown): json is ErrorBody {
  return typeof json === "object" && json !== null && "error" in json && "message" in json;
}

/** A static copy of the app has a `server.json` too, which says only that it is not online. */
export type Server = Pick<ServerInfo, "online"> & Partial<ServerInfo>;

let known: Server | null = null;

export async function server(): Promise<Server> {
  known ??= await call<Server>("server.json");
  return known;
}
