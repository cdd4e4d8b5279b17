import { RULESETS } from "../data/index.ts";
import { type ItemData, StyleData } from "../data/items.ts";
import { shippedItems } from "../documents/catalogue.ts";
import { template } from "../platform/system.ts";
import { say } from "../rules/exchange/phrase.ts";
import { translate, warn } from "../text/localize.ts";
import { readingViews } from "../view/explained.ts";
import { Form } from "./field-view.ts";
import { accepts, changesIn, confirmed, enriched, markTabs } from "./forms.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

type Base = foundry.applications.sheets.ItemSheetV2;

/** The list of a style's block that takes each subtype. */
const LESSON_LISTS: Partial<Record<string, string>> = { weapon: "weapons", maneuver: "maneuvers" };

/** The sheet of any item: its description, and a tab for each ruleset's block. */
export class RandoriItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["randori", "randori-sheet", "randori-item"],
    position: { width: 560, height: 640 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      addBlock: RandoriItemSheet.#addBlock,
      removeBlock: RandoriItemSheet.#removeBlock,
      addEntry: RandoriItemSheet.#addEntry,
      removeEntry: RandoriItemSheet.#removeEntry,
      setLevel: RandoriItemSheet.#setLevel,
    },
  };

  static override PARTS = {
    header: { template: template("item/header") },
    tabs: { template: template("parts/tabs") },
    body: { template: template("item/body"), scrollable: [""] },
  };

  static override TABS = {
    main: { tabs: [...RULESETS, "description"].map((id) => ({ id })), labelPrefix: "RANDORI.Sheet.Tab" },
  };

  #controls = new Form(this.id);

  get #data(): ItemData[keyof ItemData] {
    return this.item.system as ItemData[keyof ItemData];
  }

  protected override async _prepareContext(options: Parameters<Base["_prepareContext"]>[0]) {
    const { item } = this;
    const rulesets = RULESETS.filter((ruleset) => ruleset in item.system);
    this.tabGroups.main ??=
      [item.actor?.type ?? "", ...rulesets].find((ruleset) => item.blockFor(ruleset)) ?? "description";
    const tabs = Object.entries(this._prepareTabs("main")).filter(
      ([id]) => id === "description" || rulesets.includes(id),
    );

    this.#controls = new Form(this.id);
    const { schema, _source: source } = this.#data;
    const teachable =
      item.type === "style" ? [...game.items.filter(({ visible }) => visible), ...(await shippedItems())] : [];
    return Object.assign(await super._prepareContext(options), {
      item,
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      tabs: Object.fromEntries(tabs),
      common: this.#controls.views(schema, source, "system", "", item.actor ? ["key", "equipped"] : ["key"]),
      description: await enriched(this.#data.description, item),
      blocks: rulesets.map((ruleset) => this.#blockView(ruleset, teachable)),
    });
  }

  #blockView(ruleset: string, teachable: readonly Item.Implementation[]) {
    const block = this.item.blockFor(ruleset);
    const field = this.item.field(ruleset);
    const source = foundry.utils.getProperty(this.#data._source, ruleset);
    const fields = block && field ? this.#controls.views(field, source, `system.${ruleset}`, ruleset) : [];
    const offers = (type: string) =>
      teachable
        .filter((item) => item.type === type && item.blockFor(ruleset))
        .map(({ uuid, name }) => ({ uuid, name }))
        .sort((a, b) => a.name.localeCompare(b.name));
    const readings = this.#data instanceof StyleData ? this.#data.readingsFor(ruleset) : [];
    return {
      ruleset,
      label: translate(`Sheet.Tab.${ruleset}`),
      active: this.tabGroups.main === ruleset,
      present: !!block,
      // A fighter's item keeps the block that the fighter needs.
      removable: this.item.actor?.type !== ruleset,
      readings: readingViews(readings),
      fields: fields.map((view) => (view.teaches ? { ...view, offers: offers(view.teaches) } : view)),
    };
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    // Foundry 13's item sheets take no drops, so both generations use these.
    this.element.addEventListener("dragover", (event) => {
      event.preventDefault();
    });
    this.element.addEventListener("drop", (event) => {
      const { type, uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
        type?: string;
        uuid?: string;
      };
      const inText = (event.target as HTMLElement).closest("prose-mirror");
      if (type === "Item" && uuid && !inText && this.item.type === "style") void this.#teach(uuid);
    });
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    markTabs(this.element);
  }

  override changeTab(...args: Parameters<Base["changeTab"]>): void {
    super.changeTab(...args);
    markTabs(this.element);
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const input = event.target as HTMLInputElement;
    if (input.dataset.edits === "lesson") void this.#teach(input.value);
    else if (accepts(this.#controls, input)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    _event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ) {
    return changesIn(form, formData.object, this.item._source);
  }

  /** Adds a weapon or a maneuver to the open ruleset's part of a style. */
  async #teach(uuid: string): Promise<void> {
    const taught = await foundry.utils.fromUuid<Item.Implementation>(uuid);
    if (!taught || !this.isEditable) return;
    const ruleset = [this.tabGroups.main ?? "", ...RULESETS].find(
      (each) => RULESETS.includes(each) && this.item.blockFor(each),
    );
    const list = LESSON_LISTS[taught.type];
    if (!list || !ruleset || !taught.blockFor(ruleset)) {
      warn(say("Sheet.cannotTeach", { name: taught.name }));
      return;
    }
    await this.#editList(`system.${ruleset}.${list}`, (lessons) => {
      if (!lessons.some(({ key }) => key === taught.key)) lessons.push({ key: taught.key, name: taught.name });
    });
    const { actor } = this.item;
    const lacks = !actor?.items.some(({ type, key }) => type === taught.type && key === taught.key);
    if (taught.type === "maneuver" && lacks && actor && taught.blockFor(actor.type)) await actor.receive(taught);
  }

  #editList(path: string, edit: (entries: Record<string, unknown>[]) => unknown): Promise<void> {
    return this.#edit((source) => edit(foundry.utils.getProperty(source, path) as Record<string, unknown>[]));
  }

  /** Edits a copy of the item's source and saves the difference, which gives any list in it whole. */
  async #edit(edit: (source: object) => unknown): Promise<void> {
    const edited = this.item.toObject();
    edit(edited);
    if (this.isEditable) await this.item.update(foundry.utils.diffObject(this.item._source, edited));
  }

  static async #addBlock(
    this: RandoriItemSheet,
    _event: PointerEvent,
    { dataset: { ruleset = "" } }: HTMLElement,
  ): Promise<void> {
    if (this.isEditable) await this.item.update({ system: { [ruleset]: this.item.newBlock(ruleset) } });
  }

  static async #removeBlock(
    this: RandoriItemSheet,
    _event: PointerEvent,
    { dataset: { ruleset = "" } }: HTMLElement,
  ): Promise<void> {
    const names = { name: this.item.name, ruleset: say(`Sheet.Tab.${ruleset}`) };
    if (!this.isEditable || !(await confirmed(say("Sheet.removeBlock", names), say("Sheet.confirmRemoveBlock", names))))
      return;
    await this.item.update({ system: { [ruleset]: null } });
  }

  static #addEntry(
    this: RandoriItemSheet,
    _event: PointerEvent,
    { dataset: { path = "" } }: HTMLElement,
  ): Promise<void> {
    return this.#editList(path, (entries) => entries.push({}));
  }

  static #removeEntry(
    this: RandoriItemSheet,
    _event: PointerEvent,
    { dataset: { path = "" } }: HTMLElement,
  ): Promise<void> {
    const dot = path.lastIndexOf(".");
    return this.#editList(path.slice(0, dot), (entries) => entries.splice(Number(path.slice(dot + 1)), 1));
  }

  static #setLevel(
    this: RandoriItemSheet,
    _event: PointerEvent,
    { dataset: { path = "", level } }: HTMLElement,
  ): Promise<void> {
    return this.#edit((source) => foundry.utils.setProperty(source, path, Number(level)));
  }
}
