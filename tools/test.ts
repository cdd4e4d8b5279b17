// npm test: every check in turn, stopping at the first that fails.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { main, npm } from "./lib/command.ts";
import { ROOT, withTempFolder, writeFiles } from "./lib/files.ts";
import { writeRelease } from "./shipping/package.ts";
import { playMainJob } from "./shipping/try-out.ts";

await main(async () => {
  for (const script of ["typecheck", "lint", "build", "test:unit", "test:browser"]) npm(["run", script]);

  console.log("\nPlaying the main job from the release zip.");
  await withTempFolder((folder) => {
    const zip = writeRelease(ROOT, folder);
    const unpacked = join(folder, "unpacked");
    writeFiles(unpacked, unzipSync(readFileSync(zip)));
    playMainJob(unpacked);
  });
  console.log("\nAll checks passed.");
});
