import { Refusal } from "../lib/command.ts";

/** Gathers what is wrong with the sources, so that one build reports all of it. */
export class Problems {
  readonly #found = new Set<string>();

  /** Notes a problem. `where` names the file and the entry. */
  add(where: string, problem: string): void {
    this.#found.add(`${where}: ${problem}`);
  }

  /** Refuses to go on if there was any problem. */
  refuseIfAny(): void {
    if (this.#found.size > 0) throw new Refusal(["The packs cannot be built.", ...this.#found].join("\n  "));
  }
}
