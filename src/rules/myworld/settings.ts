import type { Ruleset } from "../exchange/ruleset.ts";

export interface MyWorldSettings {
  /** A natural 20 hits whatever the number needed. */
  naturalTwenty: boolean;
}

export const SETTINGS: Ruleset<never, MyWorldSettings>["settings"] = {
  naturalTwenty: { initial: false },
};
