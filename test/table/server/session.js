import { byId } from "../data/world.js";
import { Network } from "./network.js";
import { commit, openWorld } from "./store.js";

/** The running world and the pages connected to it. */
export class Session {
  writes = [];
  relays = [];
  network = new Network();
  #tabs = new Set();
  #cuts = [];
  #fresh;

  constructor(manifest, generation) {
    this.manifest = manifest;
    const coreVersion = generation === 13 ? "13.351" : "14.367";
    this.versions = { coreVersion, systemId: manifest.id, systemVersion: manifest.version ?? null };
    this.generation = generation;
  }

  /** Starts again from a saved world, or an empty one. Open pages reload. */
  reset(saved) {
    for (const tab of this.#tabs) this.#cut(tab, true);
    this.world = openWorld(saved);
    this.#fresh = !this.world.actors.length;
    this.writes.length = this.relays.length = this.#cuts.length = 0;
  }

  /** Cuts off the tab that makes this user's `count`th write from now, before it hears the answer. */
  dropAfterWrites(user, count, { reload = false } = {}) {
    return new Promise((resolve) => this.#cuts.push({ user, count, reload, resolve }));
  }

  /** Cuts off every tab of a user. */
  disconnect(user, { reload = false } = {}) {
    for (const tab of this.#tabs) if (tab.name === user) this.#cut(tab, reload);
  }

  connect(socket) {
    const user = this.world.users.find(({ name }) => name === socket.handshake.auth.user);
    if (!user) return socket.emit("refused", `This world has no user "${socket.handshake.auth.user}".`);
    const [inbound, outbound] = [this.network.lane(), this.network.lane()];
    const tab = { socket, id: user._id, name: user.name, outbound };
    const listen = (event, handle) =>
      socket.on(event, (...args) => inbound(() => this.#tabs.has(tab) && handle(...args)));
    this.#broadcast("userActivity", user._id, true);
    this.#tabs.add(tab);
    const setUp = this.#fresh && user.role === 4;
    if (setUp) this.#fresh = false;
    const { manifest, generation, versions, world } = this;
    const active = [...this.#tabs].map(({ id }) => id);
    socket.emit("world", { manifest, generation, versions, world, active, userId: user._id, setUp });
    listen("write", (request, answer) => this.#write(tab, request, answer));
    listen("relay", (...args) => this.#relay(tab, ...args));
    listen("disconnect", () => this.#leave(tab));
  }

  #broadcast(event, ...args) {
    for (const tab of this.#tabs) tab.outbound(() => tab.socket.emit(event, ...args));
  }

  #leave(tab) {
    this.#tabs.delete(tab);
    if (![...this.#tabs].some(({ id }) => id === tab.id)) this.#broadcast("userActivity", tab.id, false);
  }

  #cut(tab, reload) {
    this.#leave(tab);
    if (reload) tab.socket.emit("reload");
    tab.socket.disconnect();
  }

  #write(tab, request, answer) {
    let write;
    try {
      write = commit(this.world, byId(this.world.users, tab.id), request, this.versions);
    } catch (error) {
      return tab.outbound(() => answer({ error: error.message }));
    }
    const { action, type, parentUuid = null, data } = write;
    this.writes.push({ user: tab.name, action, type, parentUuid, ids: data.map(({ _id }) => _id), data });
    for (const cut of this.#cuts) {
      if (cut.user !== tab.name || --cut.count !== 0) continue;
      this.#cut(tab, cut.reload);
      cut.resolve();
    }
    for (const other of this.#tabs) {
      other.outbound(() => (other === tab ? answer({ write }) : other.socket.emit("write", write)));
    }
  }

  #relay(sender, channel, data, options) {
    const open = this.manifest.socket && channel === `system.${this.manifest.id}`;
    if (!open && channel !== "module.dice-so-nice") return;
    const recipients = options?.recipients;
    if (open) this.relays.push({ user: sender.name, data, recipients });
    for (const tab of this.#tabs) {
      if (tab === sender || (recipients && !recipients.includes(tab.id))) continue;
      for (let copies = open ? this.network.copies() : 1; copies > 0; copies--) {
        tab.outbound(() => tab.socket.emit("relay", channel, data, sender.id));
      }
    }
  }
}
