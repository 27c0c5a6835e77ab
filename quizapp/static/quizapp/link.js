// A socket that keeps coming back.

const HEARTBEAT_MS = 10000;
const ANSWER_WITHIN_MS = 8000;
const LONGEST_PAUSE_MS = 5000;
const FAILURES_A_LONG_WHILE = 8;

export class Link {
  #socket;
  #silence;
  #again;
  #failures = 0;

  // `sync` gives the frame that asks the server for whatever is new.
  constructor(url, { sync, onFrame, onChange, onLongAway }) {
    Object.assign(this, { url, sync, onFrame, onChange, onLongAway });
    this.#connect();
    setInterval(() => this.#probe(), HEARTBEAT_MS);
    addEventListener("online", () => this.#probe());
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe());
  }

  get open() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  send(frame) {
    if (!this.open) return;
    this.#socket.send(JSON.stringify(frame));
    this.#expectAnswer();
  }

  close() {
    this.url = null;
    this.#release();
  }

  #probe() {
    if (this.#socket) this.send(this.sync());
    else this.#connect();
  }

  // A phone that changes network leaves a socket that looks open and is not.
  #expectAnswer() {
    this.#silence ??= setTimeout(() => this.#drop(), ANSWER_WITHIN_MS);
  }

  #heard() {
    clearTimeout(this.#silence);
    this.#silence = null;
  }

  #connect() {
    if (!this.url) return;
    clearTimeout(this.#again);
    this.#socket = new WebSocket(this.url);
    this.#expectAnswer();
    this.#socket.onopen = () => {
      this.send(this.sync());
      this.onChange(true);
    };
    this.#socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#heard();
      this.onFrame(JSON.parse(data));
    };
    this.#socket.onclose = () => this.#drop();
  }

  #release() {
    this.#heard();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #drop() {
    this.#release();
    this.onChange(false);
    const pause = Math.min(LONGEST_PAUSE_MS, 300 * 2 ** this.#failures++);
    if (this.#failures % FAILURES_A_LONG_WHILE === 0) this.onLongAway();
    this.#again = setTimeout(() => this.#connect(), pause * (0.5 + Math.random() / 2));
  }
}
