import { fileURLToPath } from "node:url";
import { io } from "socket.io-client";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { startTable } from "./server/index.js";

const system = fileURLToPath(new URL("fixture", import.meta.url));
const [REFEREE, PLAYER] = ["Referee000000000", "Player1000000000"];
const world = {
  actors: [
    { _id: "mine", ownership: { default: 0, [PLAYER]: 3 }, effects: [{ _id: "held" }] },
    { _id: "foe", ownership: { default: 2 } },
  ],
  messages: [{ _id: "card", author: REFEREE }],
  combats: [{ _id: "fight", combatants: [{ _id: "me", actorId: "mine" }] }],
};
let table;

beforeEach(async () => void (table = await startTable({ system, world })));
afterEach(() => table.close());

async function join(user) {
  const socket = io(table.url, { transports: ["websocket"], auth: { user }, reconnection: false, forceNew: true });
  await new Promise((resolve) => socket.once("world", resolve));
  const heard = [];
  socket.on("relay", (_channel, ...message) => heard.push(message));
  const write = (action, type, entry, parentUuid) =>
    socket.emitWithAck("write", { action, type, parentUuid, data: [entry] });
  // An answered write has passed everything that this connection sent or was sent before it.
  const flush = () => write("update", "User", { _id: PLAYER });
  return { socket, heard, write, flush };
}

it.each([
  [true, "update", "Actor", { _id: "mine", name: "Mei" }],
  [false, "update", "Actor", { _id: "mine", ownership: { default: 3 } }],
  [false, "update", "Actor", { _id: "foe", name: "Mei" }],
  [true, "create", "Item", {}, "Actor.mine"],
  [false, "create", "ActiveEffect", {}, "Actor.foe"],
  [false, "create", "Item", {}],
  [true, "create", "ChatMessage", { author: PLAYER }],
  [false, "create", "ChatMessage", { author: REFEREE }],
  [false, "create", "ChatMessage", { _id: "card", author: PLAYER }],
  [false, "update", "ChatMessage", { _id: "card", content: "" }],
  [true, "update", "Combat", { _id: "fight", turn: 1 }],
  [false, "update", "Combat", { _id: "fight", combatants: [] }],
  [true, "update", "Combatant", { _id: "me", initiative: 3 }, "Combat.fight"],
  [false, "update", "Combatant", { _id: "me", hidden: true }, "Combat.fight"],
  [false, "create", "Setting", { key: "fixture.gritty", user: null }],
  [false, "update", "User", { _id: PLAYER, role: 4 }],
])("answers %s when a player asks to %s %s %j", async (allowed, ...request) => {
  const { error } = await (await join("Player 1")).write(...request);
  expect(error).toEqual(allowed ? undefined : expect.stringContaining("lacks permission"));
  expect(table.writes).toHaveLength(allowed ? 1 : 0);
});

it("rejects an embedded id that exists", async () => {
  const { error } = await (await join("Referee")).write("create", "ActiveEffect", { _id: "held" }, "Actor.mine");
  expect(error).toContain("already exists");
});

it("relays in order under latency, with the true sender, to each tab of the recipients and no other", async () => {
  table.setLatency({ max: 10, seed: 3 });
  const [sender, ...others] = await Promise.all(["Player 1", "Referee", "Referee", "Player 2"].map(join));
  for (const n of [1, 2, 3]) sender.socket.emit("relay", "system.fixture", n, { recipients: [REFEREE, PLAYER] });
  for (const tab of [sender, ...others]) await tab.flush();
  const all = [1, 2, 3].map((n) => [n, PLAYER]);
  expect([sender, ...others].map(({ heard }) => heard)).toEqual([[], all, all, []]);
});

it("saves the write after which a tab is dropped, and no later one", async () => {
  const referee = await join("Referee");
  const dropped = table.dropAfterWrites("Referee", 1);
  for (const name of ["first", "second"]) referee.write("update", "Actor", { _id: "foe", name }).catch(() => {});
  await dropped;
  await vi.waitFor(() => expect(referee.socket.connected).toBe(false));
  expect(table.dump().actors[1].name).toBe("first");
});

it("names a bad folder and a busy port", async () => {
  await expect(startTable({ system: `${system}/none` })).rejects.toThrow("has no system.json");
  await expect(startTable({ system, port: Number(new URL(table.url).port) })).rejects.toThrow("is in use");
});
