// Messages that the server has not yet shown back. They outlive a reload, and each has an id,
// so sending one twice stores it once.

// Storage may be blocked or full. Then a value lasts as long as the page.
export function remembered(storageName, key, initial) {
  let value = initial;
  let usable = true;
  return {
    get() {
      try {
        if (usable) value = JSON.parse(window[storageName].getItem(key)) ?? initial;
      } catch {
        usable = false;
      }
      return value;
    },
    set(next) {
      value = next;
      try {
        if (next.length) window[storageName].setItem(key, JSON.stringify(next));
        else window[storageName].removeItem(key);
      } catch {
        usable = false;
      }
    },
  };
}

export class Outbox {
  #store = remembered("localStorage", `outbox:${location.pathname}`, []);

  get messages() {
    return this.#store.get();
  }

  add(fields) {
    // crypto.randomUUID does not exist over plain HTTP.
    const id = Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("-");
    const message = { type: "say", id, ...fields };
    this.#store.set([...this.messages, message]);
    return message;
  }

  // Returns the messages that were removed.
  remove(test) {
    const messages = this.messages;
    const removed = messages.filter(test);
    if (removed.length) this.#store.set(messages.filter((message) => !removed.includes(message)));
    return removed;
  }
}
