// npm run package [-- --url URL]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildAll } from "./lib/build.ts";
import { main } from "./lib/command.ts";
import { ROOT } from "./lib/files.ts";
import { writeRelease } from "./shipping/package.ts";

await main(async () => {
  const { values } = parseArgs({ options: { url: { type: "string" } } });
  await buildAll();
  const zip = writeRelease(ROOT, join(ROOT, "release"), values.url);
  console.log(`Wrote ${zip}, and system.json beside it.`);
});
