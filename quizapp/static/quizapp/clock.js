// Shows the server's clock. It decides nothing.

export class Clock {
  #left = 0;
  #since = 0;
  #running = false;
  #low = false;

  constructor(element, digits, onLastMinute) {
    Object.assign(this, { element, digits, onLastMinute });
    setInterval(() => this.#draw(), 250);
  }

  set(secondsLeft, running) {
    this.#left = secondsLeft;
    this.#since = performance.now();
    this.#running = running;
    this.element.classList.toggle("running", running);
    this.#draw();
  }

  #draw() {
    const spent = this.#running ? (performance.now() - this.#since) / 1000 : 0;
    const left = Math.max(0, Math.ceil(this.#left - spent));
    const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (this.digits.textContent === text) return;
    const low = left <= 60;
    if (low && !this.#low && left > 50) this.onLastMinute();
    this.#low = low;
    this.digits.textContent = text;
    this.element.classList.toggle("low", low);
  }
}
