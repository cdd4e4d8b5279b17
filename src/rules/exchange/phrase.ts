import type { Figure } from "./figure.ts";

/** Something to tell people, as a translation key and its values. Each viewer's client words it. */
export interface Phrase {
  say: string;
  with?: Record<string, Value>;
}

/** A bare string is always a user's own text or dice notation, and is never translated. */
export type Text = string | Phrase;

export type Value = Text | number | Figure;

/** A phrase for a key under `RANDORI.` in the language file. */
export function say(key: string, values?: Record<string, Value>): Phrase {
  return values ? { say: key, with: values } : { say: key };
}

/** Thrown when something cannot be done, for a reason that the user should hear. */
export class Refusal extends Error {
  constructor(readonly reason: Phrase) {
    super(reason.say);
  }
}
