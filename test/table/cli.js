import { parseArgs } from "node:util";
import { startTable } from "./server/index.js";

const USAGE = "Usage: node test/table/cli.js [--system DIR] [--port N] [--generation 13|14] [--scenario FILE]";

try {
  const text = { type: "string" };
  const options = { system: text, port: text, generation: text, scenario: text, help: { type: "boolean" } };
  const { system, scenario, help, port = "30013", generation = "13" } = parseArgs({ options }).values;
  if (!/^\d+$/.test(port) || port > 65535) throw new Error(`The port must be a number up to 65535, not "${port}".`);
  if (!/^1[34]$/.test(generation)) throw new Error(`The generation must be 13 or 14, not "${generation}".`);
  if (help) console.log(USAGE);
  else {
    const { url } = await startTable({ system, scenario, port: Number(port), generation: Number(generation) });
    console.log(`The practice table (a stand-in for Foundry ${generation}) is at ${url}`);
  }
} catch (error) {
  console.error(error.code?.startsWith("ERR_PARSE_ARGS") ? `${error.message}\n${USAGE}` : error.message);
  process.exitCode = 1;
}
