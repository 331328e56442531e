/** One WebSocket at a time: notices when it has died, and opens the next. */
import { decode, encode } from "@msgpack/msgpack";
import type { Reply, Request } from "../protocol";

const PING_MS = 3_000;
const LONGEST_PAUSE_MS = 3_000;

export interface Listener {
  opened(): void;
  received(reply: Reply): void;
  /** Returns whether to connect again. */
  closed(code: number): boolean;
  /** How long a ping may go unanswered. */
  patience(): number;
}

export const pack = (request: Request): Uint8Array<ArrayBuffer> => encode(request, { ignoreUndefined: true }).slice();

export class Socket {
  #socket?: WebSocket;
  #failures = 0;
  #retry?: number;
  #awaitedSince?: number;

  constructor(private readonly listener: Listener) {
    setInterval(() => this.#check(), PING_MS);
    addEventListener("offline", () => this.drop());
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  open(): void {
    if (this.#socket) return;
    clearTimeout(this.#retry);
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    [this.#socket, this.#retry, this.#awaitedSince] = [socket, undefined, Date.now()];
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.listener.opened();
    socket.onclose = ({ code }) => this.drop(code);
    socket.onmessage = ({ data }) => {
      const reply = decode(data) as Reply;
      this.#awaitedSince = undefined;
      if (reply.type !== "error") this.#failures = 0;
      this.listener.received(reply);
    };
  }

  send(frame: Uint8Array<ArrayBuffer>): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(frame);
  }

  reopen(): void {
    this.#abandon();
    this.open();
  }

  drop(code = 0): void {
    if (!this.#socket) return;
    this.#abandon();
    if (!this.listener.closed(code)) return;
    const pause = Math.min(200 * 2 ** this.#failures++, LONGEST_PAUSE_MS);
    this.#retry = setTimeout(() => this.open(), pause * (0.5 + Math.random() / 2));
  }

  /** Does not wait for a closing handshake, which a dead peer never finishes. */
  #abandon(): void {
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = undefined;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  #ping(): void {
    this.#awaitedSince ??= Date.now();
    this.send(pack({ type: "ping", id: "ping" }));
  }

  #check(): void {
    if (this.#awaitedSince === undefined) this.#ping();
    // Each failure in a row earns more time, or a slow line would never get its first frame through.
    else if (Date.now() - this.#awaitedSince > this.listener.patience() * Math.min(1 + this.#failures, 6)) this.drop();
  }

  #wake(): void {
    if (this.#retry === undefined) this.#ping();
    else this.open();
  }
}
