// The server, if the app came from one. Addresses are relative, so it may sit under any path.

import * as v from "valibot";
import { t } from "../text";

const PATIENCE = 8000;

export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Throws `Refused` if the server says no, and any other error if it could not be heard. */
export async function call<T>(
  schema: v.GenericSchema<unknown, T>,
  path: string,
  { body, token }: { body?: object; token?: string } = {},
): Promise<T> {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const sent = body && { method: "POST", body: JSON.stringify(body) };
  const unheard = (): never => {
    throw new Error(t.online.unreachable);
  };
  const signal = AbortSignal.timeout(PATIENCE);
  const response = await fetch(path, { ...sent, headers, signal, cache: "no-store" }).catch(unheard);
  const answer: unknown = await response.json().catch(unheard);
  if (v.is(v.object({ error: v.string() }), answer)) throw new Refused(response.status, answer.error);
  const parsed = v.safeParse(schema, answer);
  return parsed.success ? parsed.output : unheard();
}

const Server = v.object({
  online: v.boolean(),
  public_url: v.nullish(v.string()),
  lan_url: v.nullish(v.string()),
});

export type Server = v.InferOutput<typeof Server>;

let known: Server | null = null;

export async function server(): Promise<Server> {
  known ??= await call(Server, "server.json");
  return known;
}
