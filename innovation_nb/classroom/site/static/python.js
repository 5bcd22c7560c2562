// Python in a worker, and the models through which the package's views talk to it.

/** Resolves calls in the order made. `onEvent(kind, data)` hears what Python says unasked. */
export class Python {
  constructor(site, onEvent) {
    Object.assign(this, { calls: new Map(), count: 0 });
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data: { id, kind, data } }) => {
      if (id === undefined) return onEvent(kind, data);
      this.calls.get(id)[kind](data);
      this.calls.delete(id);
    };
    this.worker.onerror = () => {
      for (const call of this.calls.values()) call.failed("This browser could not start Python.");
    };
    this.ready = this.post("start", site);
  }

  post(name, ...args) {
    const id = this.count++;
    this.worker.postMessage({ id, name, args });
    return new Promise((done, failed) => this.calls.set(id, { done, failed }));
  }

  async call(name, ...args) {
    await this.ready;
    return this.post(name, ...args);
  }
}

/** What a view expects of a Jupyter widget's model. */
export class Model {
  constructor(state, send) {
    Object.assign(this, { state, send, listeners: new Map() });
  }

  get(name) {
    return this.state[name];
  }

  on(event, listener) {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
  }

  off(event, listener) {
    this.listeners.set(event, (this.listeners.get(event) ?? []).filter((each) => each !== listener));
  }

  update(changes) {
    Object.assign(this.state, changes);
    for (const name in changes) this.listeners.get(`change:${name}`)?.forEach((each) => each());
  }
}
