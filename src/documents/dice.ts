import type { Rolling } from "../rules/exchange/dice.ts";

/** Runs a rule on Foundry's dice. The rolls go on the card, where Dice So Nice finds them. */
export async function rollThrough<Result>(rule: Rolling<Result>): Promise<{ result: Result; rolls: Roll[] }> {
  const rolls: Roll[] = [];
  let state = rule.next();
  while (!state.done) {
    const { count, faces } = state.value;
    // A prompt for hand-rolled dice would hold up the referee's client for everyone.
    const roll = await new Roll(`${count}d${faces}`).evaluate({ allowInteractive: false });
    rolls.push(roll);
    state = rule.next(roll.dice.flatMap(({ results }) => results.map(({ result }) => result)));
  }
  return { result: state.value, rolls };
}
