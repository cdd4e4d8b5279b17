import type { Changes } from "./changes.ts";
import type { Prompt } from "./choice.ts";
import type { Clock, Named } from "./fighter.ts";
import type { Phrase } from "./phrase.ts";

/** One choice and what came of it. A step never changes once it is written. */
export interface Step {
  id: string;
  /** The step that it answers. */
  parent?: string;
  /** Its parent's changes no longer count. */
  replaces?: true;
  foe?: Named;
  story?: Phrase;
  lines: Phrase[];
  changes: Changes[];
  next?: Prompt;
}

/** All that a card knows. */
export interface Exchange<S extends Step = Step> {
  attacker: Named;
  clock?: Clock | undefined;
  steps: Record<string, S>;
}

/** The steps in order. Where two answer the same step, the lower id counts, so every client agrees. */
export function chainOf<S extends Step>({ steps }: Pick<Exchange<S>, "steps">): S[] {
  const byId = Object.values(steps).sort((a, b) => (a.id < b.id ? -1 : 1));
  const childOf = (parent?: S) => byId.find((step) => step.parent === parent?.id);
  const chain: S[] = [];
  for (let step = childOf(); step && !chain.includes(step); step = childOf(step)) chain.push(step);
  return chain;
}

/** The steps of a chain that have not been replaced. */
export function unreplaced<S extends Step>(chain: readonly S[]): S[] {
  return chain.filter((_, index) => !chain[index + 1]?.replaces);
}

export function foeOf(chain: readonly Step[]): Named | undefined {
  return chain.findLast((step) => step.foe)?.foe;
}

export function storyOf(chain: readonly Step[]): Phrase | undefined {
  return chain.findLast((step) => step.story)?.story;
}
