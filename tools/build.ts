// npm run build [-- --code]
import { parseArgs } from "node:util";
import { buildAll, buildCode } from "./lib/build.ts";
import { main } from "./lib/command.ts";

await main(async () => {
  const { values } = parseArgs({ options: { code: { type: "boolean" } } });
  await (values.code ? buildCode() : buildAll());
});
