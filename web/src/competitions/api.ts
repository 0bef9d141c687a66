// What can be asked of the server about competitions, which it calls events. See docs/events-api.md.

import * as v from "valibot";
import { call, getIfChanged, type Tagged } from "../core/server";
import type * as server from "../generated/server";
import { Count } from "../state/schemas";

// Enough of each answer to know that it is the server's.
const Found = v.object({ id: v.string() });
const Competition = v.object({ id: v.string(), standings: v.array(v.unknown()) });
const Entered = v.object({ player: Count, token: v.string() });
const Role = v.object({ player: v.nullable(Count) });
const Next = v.object({ round: Count, over: v.boolean() });
const Pass = v.object({ player: Count, pass: v.string() });

export function pathOf(id: string): string {
  return `api/events/${encodeURIComponent(id)}`;
}

export const competitionServer = {
  create: (body: server.TermsRequest): Promise<server.CompetitionCreated> =>
    call("api/events", Found, { body }),
  find: (code: string): Promise<server.Found> => call(`api/codes/${encodeURIComponent(code)}`, Found),
  fetch: (
    id: string,
    known: Tagged<server.CompetitionView> | null,
  ): Promise<Tagged<server.CompetitionView>> => getIfChanged(pathOf(id), Competition, known),
  /** Asked again with the same key, these two give the same seat. */
  enter: (id: string, body: server.EnterRequest): Promise<server.Entered> =>
    call(`${pathOf(id)}/players`, Entered, { body }),
  claim: (id: string, body: server.ClaimRequest): Promise<server.Entered> =>
    call(`${pathOf(id)}/seat`, Entered, { body }),
  setPhone: (id: string, body: server.PhoneRequest): Promise<unknown> =>
    call(`${pathOf(id)}/phone`, v.strictObject({}), { body }),
  findRole: (id: string, token: string): Promise<server.Role> => call(`${pathOf(id)}/seat`, Role, { token }),
  fetchNext: (id: string, token: string): Promise<server.NextView> =>
    call(`${pathOf(id)}/next`, Next, { token }),
};

/** What only an organiser can ask. Each change passes the competition as it then is to `onChange`. */
export class OrganiserClient {
  readonly #path: string;
  readonly #token: string;
  readonly #onChange: (competition: server.CompetitionView) => void;

  constructor(id: string, token: string, onChange: (competition: server.CompetitionView) => void) {
    this.#path = pathOf(id);
    this.#token = token;
    this.#onChange = onChange;
  }

  change(body: server.CompetitionChange): Promise<server.CompetitionView> {
    return this.#change("", { body });
  }

  addRoster(players: server.RosterEntry[]): Promise<server.CompetitionView> {
    return this.#change("/roster", { body: { players } });
  }

  changePlayer(player: number, body: server.PlayerChange): Promise<server.CompetitionView> {
    return this.#change(`/players/${player}`, { body });
  }

  removePlayer(player: number): Promise<server.CompetitionView> {
    return this.#change(`/players/${player}`, { method: "DELETE" });
  }

  beginRound(round: number): Promise<server.CompetitionView> {
    return this.#change("/rounds", { body: { round } });
  }

  takeBackRound(round: number): Promise<server.CompetitionView> {
    return this.#change(`/rounds/${round}`, { method: "DELETE" });
  }

  enterResult(body: server.ResultRequest): Promise<server.CompetitionView> {
    return this.#change("/results", { body });
  }

  setBoards(body: server.BoardsRequest): Promise<server.CompetitionView> {
    return this.#change("/boards", { body });
  }

  issuePass(player: number): Promise<server.Pass> {
    return call(`${this.#path}/players/${player}/pass`, Pass, { body: {}, token: this.#token });
  }

  fetchPasses(): Promise<server.Passes> {
    return call(`${this.#path}/passes`, v.object({ passes: v.array(Pass) }), { token: this.#token });
  }

  async delete(): Promise<void> {
    await call(this.#path, v.strictObject({}), { method: "DELETE", token: this.#token });
  }

  async #change(
    route: string,
    request: { body: object } | { method: "DELETE" },
  ): Promise<server.CompetitionView> {
    const options = { ...request, token: this.#token };
    const competition = await call<server.CompetitionView>(this.#path + route, Competition, options);
    this.#onChange(competition);
    return competition;
  }
}
