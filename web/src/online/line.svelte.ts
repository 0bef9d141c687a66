import * as v from "valibot";
import { Refused } from "../core/server";
import { fetchGame, pathOf, Remote } from "./api";

/** The server sends the game every ten seconds, so this long a silence is a dead connection. */
const SILENCE = 14_000;
const LONGEST_RETRY = 2000;

/** A connection to one game, which mends itself. */
export class Line {
  state: "connecting" | "live" | "lost" = $state("connecting");
  /** Why the server will not show the game. */
  refusal: Refused | null = $state.raw(null);
  #socket: WebSocket | null = null;
  #timer = 0;
  #failures = 0;

  /** `isFirst` marks a connection's first message, which is the truth whatever came before. */
  constructor(
    private readonly id: string,
    private readonly hear: (game: Remote, isFirst: boolean) => void,
  ) {}

  /** Returns how to close it. */
  open(): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    // A phone that slept holds a socket that may be dead without knowing it.
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect(), { signal });
    addEventListener("online", () => this.#connect(), { signal });
    addEventListener("offline", () => this.#lose(), { signal });
    this.#connect();
    return () => {
      listening.abort();
      this.#hangUp();
    };
  }

  #connect(): void {
    this.#hangUp();
    const socket = new WebSocket(
      new URL(`${pathOf(this.id)}/live`, location.href).href.replace(/^http/, "ws"),
    );
    let isFirst = true;
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      [this.state, this.refusal, this.#failures] = ["live", null, 0];
      this.#after(SILENCE, () => this.#lose());
      this.hear(v.parse(Remote, JSON.parse(data)), isFirst);
      isFirst = false;
    };
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#after(SILENCE, () => this.#lose());
  }

  #lose(): void {
    this.#hangUp();
    this.state = "lost";
    const wait = Math.min(LONGEST_RETRY, 200 * 2 ** this.#failures++);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#connect());
    // A socket cannot say why it was refused. This also keeps the game going where sockets are blocked.
    fetchGame(this.id).then(
      (game) => this.hear(game, false),
      (error: unknown) => {
        this.refusal = error instanceof Refused ? error : null;
        if (this.refusal?.status === 404) this.#hangUp();
      },
    );
  }

  #after(milliseconds: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(then, milliseconds);
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
  }
}
