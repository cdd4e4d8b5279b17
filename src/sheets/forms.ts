import { problemWith, whyNotWhole } from "../data/fields.ts";
import { type Phrase, say } from "../rules/exchange/phrase.ts";
import { escapedWords, warn, words } from "../text/localize.ts";
import type { Form } from "./field-view.ts";

/** What a form has changed, and nothing else. A list is given whole, since Foundry replaces lists whole. */
export function changesIn(
  form: HTMLFormElement,
  values: Record<string, unknown>,
  source: object,
): Record<string, unknown> {
  const edited = foundry.utils.deepClone(source);
  for (const [path, value] of Object.entries(values)) foundry.utils.setProperty(edited, path, value);
  for (const checks of form.querySelectorAll<HTMLElement>("[data-checks]")) {
    const ticked = [...checks.querySelectorAll<HTMLInputElement>("input:checked")].map(({ value }) => value);
    foundry.utils.setProperty(edited, checks.dataset.checks ?? "", ticked);
  }
  return foundry.utils.diffObject(source, edited) as Record<string, unknown>;
}

/** Checks what was typed into a control. If it is bad, says which field and why, and puts the old value back. */
export function accepts(form: Form, input: HTMLInputElement, name = input.name): boolean {
  const control = form.controls.get(name);
  if (name === "name" && !input.value.trim()) return reject(input, say("Field.name"), say("Problem.blank"));
  const problem = control && problemWith(control.field, input.value);
  return !problem || reject(input, control.label, problem);
}

function reject(input: HTMLInputElement, field: Phrase | string, problem: Phrase): false {
  warn(say("Problem.inField", { field, problem }));
  input.value = input.defaultValue;
  return false;
}

/** A whole number from a control that belongs to no field, or undefined once the user has been told. */
export function wholeIn(input: HTMLInputElement, min: number, max: number): number | undefined {
  const problem = whyNotWhole(input.value.trim(), min, max);
  if (problem) reject(input, input.ariaLabel ?? "", problem);
  return problem ? undefined : Number(input.value);
}

export async function confirmed(title: Phrase, question: Phrase): Promise<boolean> {
  const content = `<p>${escapedWords(question)}</p>`;
  return !!(await foundry.applications.api.DialogV2.confirm({ window: { title: words(title) }, content }));
}

/** Keeps tabs usable on a sheet that Foundry has disabled, and says which is open to those who cannot see it. */
export function markTabs(sheet: HTMLElement): void {
  for (const tab of sheet.querySelectorAll<HTMLButtonElement>("nav.tabs button")) {
    tab.disabled = false;
    tab.ariaPressed = String(tab.classList.contains("active"));
  }
}

export function enriched(text: string, document: Actor.Implementation | Item.Implementation): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(text, {
    secrets: document.isOwner,
    relativeTo: document,
  });
}
