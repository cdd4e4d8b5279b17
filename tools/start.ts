// npm start [-- --port N --generation 13|14 --system DIR]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { startTable } from "../test/table/server/index.js";
import { buildAll } from "./lib/build.ts";
import { main, messageOf, Refusal, typedPath } from "./lib/command.ts";
import { ROOT } from "./lib/files.ts";

await main(async () => {
  const text = { type: "string" } as const;
  const { values } = parseArgs({ options: { port: text, generation: text, system: text } });
  const { port = "30013", generation = "13", system } = values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Refusal(`--port must be 0 to 65535, not "${port}".`);
  if (!["13", "14"].includes(generation)) throw new Refusal(`--generation must be 13 or 14, not "${generation}".`);

  // A folder given with --system is served as it is.
  if (system === undefined) await buildAll();
  const { url } = await startTable({
    system: system === undefined ? ROOT : typedPath(system),
    scenario: join(ROOT, "test/scenario/index.js"),
    port: Number(port),
    generation: Number(generation),
  }).catch((error: unknown) => {
    throw new Refusal(messageOf(error));
  });
  console.log(`\nThe practice table, a stand-in for Foundry ${generation}, is at ${url} (Ctrl+C stops it).`);
});
