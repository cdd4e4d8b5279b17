import { describe, expect, it } from "vitest";
import { readText, ROOT } from "../../tools/lib/files.ts";
import { PAGE, withTables } from "../../tools/maneuver-tables.ts";
import { loadPacks } from "../../tools/packs/load.ts";

const page = readText(ROOT, PAGE).replaceAll("\r\n", "\n");

describe("the maneuver tables", () => {
  it("are up to date with the packs (npm run docs:maneuvers rewrites them)", async () => {
    expect(page).toBe(await withTables(page, loadPacks()));
  });

  it("are rewritten from whatever the packs hold, and the rest of the page is kept", async () => {
    const myworld = { method: "vitalArea", success: [{ kind: "hold" }], escape: { rollClass: "weapon", modifier: -3 } };
    const description = "<p>Left | right.</p><p>See @UUID[Compendium.x]{Hurl}.</p>";
    const rewritten = await withTables(page, { maneuvers: [{ name: "Ear Pinch", system: { description, myworld } }] });
    const rows = rewritten.replace(/ +/g, " ");
    expect(rows).toContain("| Ear Pinch | vital area | standard | Left \\| right. See Hurl. |");
    expect(rows).toContain("| MyWorld | Ear Pinch | weapon | −3 |");
    expect(rows).not.toContain("| Circle Kick |");
    expect(rows).toContain("## Roll classes");
  });

  it("name a marker that is missing", async () => {
    await expect(withTables("# Maneuvers\n", {})).rejects.toThrow("needs the marker <!-- generated: escapes -->");
  });
});
