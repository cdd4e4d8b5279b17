// npm run install:foundry [-- FOLDER]
import { parseArgs } from "node:util";
import { buildAll } from "./lib/build.ts";
import { main, Refusal, typedPath } from "./lib/command.ts";
import { ROOT } from "./lib/files.ts";
import { findSystemsFolder } from "./shipping/data-folder.ts";
import { installSystem } from "./shipping/install.ts";

await main(async () => {
  const [folder, ...others] = parseArgs({ allowPositionals: true }).positionals;
  if (others.length > 0) throw new Refusal("Give one folder, in quotes if its path has spaces.");
  const systems = findSystemsFolder(folder === undefined ? undefined : typedPath(folder));
  await buildAll();
  console.log(`Installed in ${await installSystem(ROOT, systems)}. Restart Foundry to see it.`);
});
