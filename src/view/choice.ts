import type { Choice } from "../rules/exchange/choice.ts";
import { words } from "../text/words.ts";
import { explain, type Explained, isOpen } from "./explained.ts";

/** A choice as this user may see it, for the `choice` template. */
export interface ChoiceView {
  id: string;
  group: Choice["group"];
  label: string;
  odds: Explained | undefined;
  notes: Explained[];
  refusal: string | undefined;
  /** The next choice is refused for the same reason, and will give it. */
  sharesRefusal?: boolean;
  mayOverrule: boolean;
  item: string | undefined;
  foe?: string;
}

export function isOffered({ refereeOnly }: Choice): boolean {
  return !refereeOnly || game.user.isGM;
}

export function choiceView({ id, group, label, odds, notes = [], refusal, item }: Choice): ChoiceView {
  return {
    id,
    group,
    item,
    label: words(label),
    odds: odds && isOpen(odds) ? explain(odds) : undefined,
    notes: notes.map(explain),
    refusal: refusal && words(refusal),
    mayOverrule: !!refusal && game.user.isGM,
  };
}

/** Gives a reason once where several choices in a row share it. */
export function choiceViews(choices: readonly Choice[]): ChoiceView[] {
  const views = choices.filter(isOffered).map(choiceView);
  return views.map((view, index) => ({
    ...view,
    sharesRefusal: !!view.refusal && view.refusal === views[index + 1]?.refusal,
  }));
}
