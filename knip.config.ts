import type { KnipConfig } from "knip";

export default {
  entry: ["src/randori.ts", "src/rules.ts", "tools/*.{js,ts}", "test/scenario/index.js", "test/table/cli.js"],
  project: ["{src,test,tools}/**/*.{js,ts}", "!**/*.d.ts"],
  // An exported function's types are part of its interface, whether or not anyone names them.
  ignoreExportsUsedInFile: { interface: true, type: true },
} satisfies KnipConfig;
