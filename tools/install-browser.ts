// Makes sure that the browser tests have a browser.
import { ensureBrowser } from "./lib/browser.ts";
import { main } from "./lib/command.ts";

await main(ensureBrowser);
