import type { Choice } from "../rules/exchange/choice.ts";
import { words } from "../text/localize.ts";

/** What is dragged from a move on a sheet. With an item it is also an ordinary item drag, which any sheet takes. */
export interface MoveDrag {
  type: string;
  uuid?: string;
  move: { actor: string; choice: string; label: string; img: string | null };
}

export function startMoveDrag(
  event: DragEvent,
  actor: Actor.Implementation,
  { id, item: itemId, label }: Choice,
): void {
  const item = actor.items.get(itemId ?? "");
  const move = { actor: actor.uuid, choice: id, label: words(label), img: (item ?? actor).img };
  const data: MoveDrag = item ? { type: "Item", uuid: item.uuid, move } : { type: "RandoriMove", move };
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}
