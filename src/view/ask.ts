import { template } from "../platform/system.ts";
import { type Ask, askLabel, checkDeclared, type Choice, type Declared } from "../rules/exchange/choice.ts";
import { explainingRefusals, translate, words } from "../text/localize.ts";

/** Controls for the `asks` template, showing these values. `scope` keeps their element ids apart. */
export function askViews(asks: readonly Ask[], values: Declared, scope: string) {
  return asks.map((ask) => {
    const value = values[ask.key] ?? ask.initial;
    const options =
      ask.kind === "option"
        ? ask.options.map((option) => ({
            value: option.value,
            label: words(option.label),
            selected: option.value === value,
          }))
        : [];
    return { id: `${scope}-ask-${ask.key}`, key: ask.key, kind: ask.kind, label: words(askLabel(ask)), value, options };
  });
}

/** What those controls hold now. It is not yet checked. */
export function readAsks(root: ParentNode, asks: readonly Ask[]): Declared {
  const entries = asks.map(({ key, kind, initial }) => {
    const control = root.querySelector<HTMLInputElement>(`[data-ask="${key}"]`);
    if (!control) return [key, initial] as const;
    if (kind === "toggle") return [key, control.checked] as const;
    const isNumber = kind === "number" && /^\s*[+-]?\d*\s*$/.test(control.value);
    return [key, isNumber ? Number(control.value) : control.value] as const;
  });
  return Object.fromEntries(entries);
}

/** Asks in a dialog, again if a value is bad. Undefined if the user closes it. */
async function askFor(title: string, asks: readonly Ask[], values: Declared): Promise<Declared | undefined> {
  // Foundry sanitises a string, but takes a bare div as it is.
  const content = document.createElement("div");
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(template("parts/asks"), {
    asks: askViews(asks, values, foundry.utils.randomID()),
  });
  const callback = (_event: Event, button: HTMLButtonElement) => readAsks(button.form ?? content, asks);
  const typed = await foundry.applications.api.DialogV2.prompt({
    classes: ["randori", "randori-dialog"],
    window: { title },
    content,
    ok: { label: translate("Dialog.go"), callback },
  });
  if (!typed) return undefined;
  return (await explainingRefusals(() => Promise.resolve(checkDeclared(typed, asks)))) ?? askFor(title, asks, typed);
}

/** What is declared with a choice: `preset`, after a dialog for whatever it asks for, or else for any `optional` values. */
export async function declareFor(
  choice: Choice,
  optional: readonly Ask[] = [],
  preset: Declared = {},
): Promise<Declared | undefined> {
  const asks = choice.asks ?? optional;
  return asks.length ? askFor(words(choice.label), asks, preset) : preset;
}
