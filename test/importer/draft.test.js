import fc from "fast-check";
import { describe, expect, test } from "vitest";
import en from "../../lang/en.json";
import { draftFighter } from "../../src/importer/draft.ts";
import { edited, readPaste } from "../../src/importer/paste.ts";
import { loadPacks } from "../../tools/packs/load.ts";
import { installDataLayer } from "../table/data/index.js";

const { getProperty } = installDataLayer().utils;
const { dataModels } = await import("../../src/data/index.ts");

const catalogue = Object.values(loadPacks())
  .flat()
  .filter(({ system }) => system.d100);
const language = en.RANDORI;
const translate = (key) => getProperty(language, key) ?? expect.unreachable(`no translation of ${key}`);

/** 13 hit points and a damage bonus of +1d4. */
const SCORES = "STR 13 CON 12 SIZ 13 POW 10 DEX 11";
const first = (text) => readPaste(text).fighters[0];
const draftOf = (text, defence) => draftFighter(first(text), catalogue, translate, defence);
const draft = (rest) => draftOf(`Ana\n${SCORES}\n${rest}`);
const itemOf = ({ source }, key) => source.items.find(({ system }) => system.key === key);
const keysOf = ({ source }, type) => source.items.filter((item) => item.type === type).map(({ system }) => system.key);

describe("attacks and skills", () => {
  test.each([
    ["Fist", "fist"],
    ["PUNCH", "fist"],
    ["Fist/Punch", "fist"],
    ["Brawl", "fist"],
    ["Fighting (Brawl)", "fist"],
    ["Headbutt", "head-butt"],
    ["Martial Arts (Savate)", "martial-arts"],
    ["Spot Hidden", "spot"],
    ["Spear", "spear"],
    ["Quarter-staff", "quarterstaff"],
  ])("%s is the pack's %s", (name, key) => {
    const { name: packName } = catalogue.find(({ system }) => system.key === key);
    expect(itemOf(draft(`${name} 57%`), key)).toMatchObject({ name: packName, system: { d100: { chance: 57 } } });
  });

  test.each(["Sword", "Short Spear", "Spear Lore", "Fighting (Axe)", "Craft (Pottery)", "Constructor"])(
    "%s is no pack entry",
    (name) => {
      const stated = draft(`${name} 57%`).source.items.filter(({ system }) => system.d100.chance === 57);
      expect(stated).toMatchObject([{ name, type: "skill" }]);
    },
  );

  test("every fighter has the starting skills, once each", () => {
    const starting = ["fist", "head-butt", "kick", "grapple", "dodge", "martial-arts", "first-aid"];
    expect(keysOf(draft("Kick 60%, Dodge 30%"), "skill")).toEqual(starting);
  });

  test("a stated damage overrides the pack's, and leaves the catalogue alone", () => {
    const damage = (text) => itemOf(draft(text), "spear").system.d100.damage;
    expect(damage("Spear 50%, damage 1D8+1D4")).toBe("1d8");
    expect(damage("Spear 50%, damage db")).toBe("0");
    expect(damage("Spear 50%")).toBe("1d10+1");
  });

  test.each([
    ["Bite 40%, damage 1D6", "skill", undefined],
    ["Engulf 40%, damage 1D6\nArmor: 2-point hide", "skill", undefined],
    ["Maul 40%, damage 1D6\nArmor: 2-point skin\nAPP 8", "weapon", "melee"],
    ["Claw Hammer 40%, damage 1D6", "weapon", "melee"],
    ["Javelin 40%, damage 1D6+1D2", "weapon", "thrown"],
    ["Rock 40%, damage 1D6+½db", "weapon", "thrown"],
    [".32 Revolver 40%, damage 1D6", "weapon", "missile"],
  ])("the unknown attack in %j is a %s", (text, type, range) => {
    const item = draft(text).source.items.at(-1);
    expect([item.type, item.system.d100]).toEqual([type, { chance: 40, damage: "1d6", range }]);
  });

  test("the world's item comes before the pack's", () => {
    const own = { name: "Yari", type: "weapon", system: { key: "spear", d100: { damage: "2d6" } } };
    const made = draftFighter(first(`${SCORES} Spear 50%`), [own, ...catalogue], translate);
    expect(itemOf(made, "spear").name).toBe("Yari");
  });
});

describe("armor and style", () => {
  test("hide is no item", () => {
    const ape = draft("Armor: 2-point thick hide");
    expect([ape.source.system.hide, keysOf(ape, "armor")]).toEqual([2, []]);
  });

  test("matched armor covers what the pack's does, with the stated points", () => {
    const { d100 } = itemOf(draft("Armor: 3-point leather vest"), "leather-vest").system;
    expect(d100).toEqual({ armorPoints: 3, covers: ["abdomen", "chest"] });
  });

  test.each(["Armor: 4", "Armor: 4-point hide armor"])("%j covers all seven locations", (text) => {
    const { source } = draft(text);
    const { armorPoints, covers } = source.items.find(({ type }) => type === "armor").system.d100;
    expect([armorPoints, new Set(covers).size, source.system.hide]).toEqual([4, 7, 0]);
  });

  test("a matched style is active and comes with its maneuvers", () => {
    const boxer = draft("Style: boxing");
    expect(itemOf(boxer, "boxing")._id).toMatch(/^\w{16}$/);
    expect(boxer.source.system.activeStyle).toBe(itemOf(boxer, "boxing")._id);
    expect(keysOf(boxer, "maneuver")).toEqual(["feint", "iron-fist", "stunning-touch"]);
  });

  test("an unknown style opens what no style does: all but disarms", () => {
    const { techniques } = itemOf(draft("Martial Arts (Karate) 50%"), "karate").system.d100;
    expect(techniques).toMatchObject({ fist: 1, kick: 1, dodge: 1, parry: 1, throw: 1, disarm: null });
  });
});

describe("the fighter", () => {
  test("hit points are typed only if they differ from the derived", () => {
    expect(draft("HP 13")).toMatchObject({ hitPoints: 13, source: { system: { typedHitPoints: null } } });
    expect(draft("HP 20")).toMatchObject({ hitPoints: 20, source: { system: { typedHitPoints: 20 } } });
  });

  test("what a fight needs is asked for, and nothing is guessed", () => {
    const made = draftOf("Ana STR 13 CON 1200 DEX 11");
    expect(made).toMatchObject({ missing: "CON, SIZ, POW", hitPoints: undefined, bonus: undefined });
    expect(made.source.system.characteristics).toMatchObject({ str: 13, int: 0, app: 0, edu: 0 });
  });

  test("a mook is unlinked and has a standing defence", () => {
    const mook = { prototypeToken: { actorLink: false }, system: { standingDefence: "parry" } };
    expect(draftOf(SCORES, "parry").source).toMatchObject(mook);
    expect(draftOf(SCORES).source).toMatchObject({
      prototypeToken: { actorLink: true },
      system: { standingDefence: "ask" },
    });
  });

  test.each([
    ["Damage Bonus: +1D6", "damage bonus is +1d6. STR and SIZ give +1d4"],
    ["INT 1200", "INT: 1200 is not from 0 to 999"],
    ["HP 0", "Hit points: 0 is not from 1 to 9999"],
    ["Attacks per round: 30", "Attacks a round: 30 is not from 1 to 20"],
    ["Bite 40%, damage 200D6", "200d6 is not used. A formula may have 100 dice at most"],
    ["Grapple 40%, damage 1D6", "1d6 is not used. A grapple takes a hold"],
    ["Net 40%, damage special", "Net cannot attack until"],
    ["Claw (x2) 40%, damage 1D6", "2 uses a round"],
    ["Punch 60%, Brawl 45%", "“Brawl 45%” is not used, since Punch is already stated"],
  ])("%j is a problem, shown and kept", (text, message) => {
    const { kept, source } = draft(text);
    expect(kept[0].lines).toContainEqual(expect.stringContaining(message));
    expect(source.system.notes).toContain(message);
  });

  test("a block that agrees with itself has no notes", () => {
    expect(draft("Damage Bonus: +1D4\nWeapons: Dodge 30%\nSkills: Dodge 30%").source.system.notes).toBe("");
  });

  test("kept text is neither markup, a link nor a roll", () => {
    const { notes } = draft("SAN 50\nOwes <b>money</b> to @UUID[Actor.x] [[/r d6]]").source.system;
    expect(notes).toContain("<li>SAN 50</li>");
    expect(notes).toContain("Owes &#60;b&#62;money");
    expect(notes).not.toMatch(/<b>|@UUID|\[\[/);
  });

  test("the data models take every draft", () => {
    const number = fc.oneof(fc.nat(30), fc.nat(1200), fc.nat(12000));
    const forms = ["STR #", "CON #", "SIZ #", "HP #", "Attacks per round: #", "Armor: #", "Armor: #-point hide"];
    forms.push("Kick #%", "Bite #%, damage #D#+#", "Spear #%, damage #D6", "Martial Arts (Judo) #%", "Style: Odd");
    const line = fc
      .tuple(fc.constantFrom(...forms), fc.infiniteStream(number))
      .map(([form, numbers]) => form.replace(/#/g, () => numbers.next().value));
    const check = (lines) => {
      const { source } = draftOf(["DEX 10", ...lines].join("\n"));
      expect(new dataModels.Actor.d100(source.system).toObject()).toMatchObject(source.system);
      for (const { type, system } of source.items)
        expect(new dataModels.Item[type](system).toObject()).toMatchObject(system);
    };
    fc.assert(fc.property(fc.array(line), check), { seed: 6, numRuns: 100 });
  });
});

describe("a paste", () => {
  test("text that belongs to no fighter is kept with the first", () => {
    const { fighters } = readPaste(`These two wait at the ford, as agreed.\n\nAna\n${SCORES}\n\nBo\n${SCORES}`);
    expect(fighters.map(({ unread }) => unread)).toEqual([["These two wait at the ford, as agreed."], []]);
  });

  test.each([
    ["nothing", " ", "empty"],
    ["prose", "Once upon a time", "none"],
    ["a byte too much", "x".repeat(200 * 1024 + 1), "tooLarge"],
    ["101 fighters", `Ana\n${SCORES}\n\n`.repeat(101), "tooMany"],
  ])("%s gives no fighter, and says why", (_, text, status) => {
    expect(readPaste(text)).toMatchObject({ fighters: [], status: { say: `Importer.Status.${status}` } });
  });

  test("a 7th-edition block is divided unless that is declined, and typed values stand as typed", () => {
    const read = first("Bo STR 60 CON 50 SIZ 65 DEX 45 HP 11");
    expect(edited(read, { pow: "14", con: "lots" }).characteristics).toEqual({ str: 12, siz: 13, dex: 9, pow: 14 });
    expect(edited(read, { divide: false }).characteristics).toEqual({ str: 60, con: 50, siz: 65, dex: 45 });
  });
});
