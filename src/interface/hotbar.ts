import { say } from "../rules/exchange/phrase.ts";
import { warn } from "../text/localize.ts";
import type { MoveDrag } from "../view/move-drag.ts";

/** For `hotbarDrop`, which must hear at once whether the drop is ours. */
export function dropOnHotbar(data: Partial<MoveDrag>, slot: number): boolean {
  const item = data.uuid?.match(/^((?:Actor|Scene)\..+)\.Item\.(\w+)$/);
  if (data.move) void assign(slot, "act", [data.move.actor, data.move.choice], data.move.label, data.move.img);
  else if (data.type === "Item" && item) {
    const dropped = foundry.utils.fromUuidSync(item[0]) as Item.Implementation;
    void assign(slot, "useItem", item.slice(1), dropped.name, dropped.img);
  } else return true;
  return false;
}

/** The script holds ids and nothing else, so no name can become code. */
async function assign(
  slot: number,
  method: "act" | "useItem",
  ids: string[],
  name: string,
  img: string | null,
): Promise<void> {
  if (!ids.every((id) => /^[\w.:-]+$/.test(id))) {
    warn(say("Refusal.malformed"));
    return;
  }
  const command = `game.system.api.${method}(${ids.map((id) => `"${id}"`).join(", ")});`;
  const known = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const macro = known ?? (await Macro.implementation.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
