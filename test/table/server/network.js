import { seededRandom } from "../data/random.js";

/** A network that a test can make slow or unreliable. */
export class Network {
  #delay;
  #chaos;

  /** Delays each message by `min` to `max` milliseconds each way. A number is a `max`. */
  setLatency(latency = 0) {
    const { min = 0, max = min, seed = 1 } = typeof latency === "number" ? { max: latency } : latency;
    const random = seededRandom(seed);
    this.#delay = () => min + random() * (max - min);
  }

  /** Drops or repeats each delivery of a system socket message with these chances. */
  setChaos({ drop = 0, repeat = 0, seed = 1 } = {}) {
    const random = seededRandom(seed);
    this.#chaos = () => (random() < drop ? 0 : random() < repeat ? 2 : 1);
  }

  /** How many times to deliver the next system socket message. */
  copies() {
    return this.#chaos();
  }

  /** One direction of one connection: runs tasks late, but in order. */
  lane() {
    let last = Promise.resolve();
    return (task) => {
      const delay = this.#delay();
      const due = delay && new Promise((resolve) => setTimeout(resolve, delay));
      last = Promise.all([last, due]).then(task).catch(console.error);
    };
  }
}
