import { io } from "/socket.io/socket.io.esm.min.js";
import { duplicate } from "../data/utils.js";
import { guarded } from "./hooks.js";

const user = new URLSearchParams(location.search).get("user");
const pending = new Set();
const channels = new Map();

export const socket = io({ transports: ["websocket"], auth: { user }, reconnection: false, autoConnect: false });
socket.on("reload", () => location.reload());
socket.on("relay", (channel, data, senderId) => {
  for (const listener of channels.get(channel) ?? []) guarded(() => listener(data, senderId));
});

/** Resolves with the world, and with who this page is. */
export const connect = () =>
  new Promise((resolve, reject) => {
    socket.once("world", resolve).once("refused", (reason) => reject(new Error(reason)));
    socket.connect();
  });

/** `game.socket`. */
export const systemSocket = {
  on: (channel, listener) => void channels.set(channel, new Set(channels.get(channel)).add(listener)),
  off: (channel, listener) => void channels.get(channel)?.delete(listener),
  emit(channel, data, options) {
    socket.emit("relay", channel, duplicate(data ?? null), { recipients: options?.recipients });
  },
};

/** Marks work that `idle` waits for. */
export function track(promise) {
  pending.add(promise);
  return promise.finally(() => pending.delete(promise));
}

export async function idle() {
  do {
    await Promise.allSettled(pending);
    await new Promise((resolve) => setTimeout(resolve));
  } while (pending.size);
}
