/** Runs a rule to its end, asking `face` for each die. */
export function drive(rule, face) {
  let state = rule.next();
  while (!state.done) {
    const { count, faces } = state.value;
    state = rule.next(Array.from({ length: count }, () => face(faces)));
  }
  return state.value;
}
