import type { FighterData } from "../data/fighter.ts";
import type { Possession } from "../data/items.ts";
import { icon, SYSTEM } from "../platform/system.ts";
import type { Clock, Fighter, Tally } from "../rules/exchange/fighter.ts";
import { type Ledger, roundOf, tallyOf, timeAfter } from "../rules/exchange/ledger.ts";
import { settingTotalWounds, settingWound, totalWounds } from "../rules/exchange/wounds.ts";
import { itemsByKey } from "./catalogue.ts";
import { conditionsOf, isHoldSource, removeEffects, showWoundStatuses } from "./conditions.ts";
import { mayRewrite } from "./format.ts";
import { makeMove, type MoveOptions, type Posted, useItem } from "./moves.ts";
import { clockOf, combatOf } from "./situation.ts";

/** Sorting a combat asks for each many times over. It is kept until the actor is next prepared. */
const tieBreaks = new WeakMap<object, number>();

/** A fighter, in any ruleset. Sheets and macros act through these methods. */
export class RandoriActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork() {
    const img = icon("high-kick");
    return { img, texture: { src: img } };
  }

  /** Offers the world's default ruleset first. */
  static override createDialog(...[data = {}, ...rest]: Parameters<typeof Actor.createDialog>) {
    const type = game.settings.get(SYSTEM, "defaultRuleset") as Actor.SubType;
    return super.createDialog({ type, ...data }, ...rest);
  }

  /** False for a subtype that a module has added. */
  get isFighter(): boolean {
    return "ruleset" in this.system;
  }

  get model(): FighterData {
    return this.system as object as FighterData;
  }

  get ledger(): Ledger {
    return this.model.ledger;
  }

  /** A mook goes by its token's name. */
  get fighterName(): string {
    return this.token?.name ?? this.name;
  }

  /** Whether the fighter has done anything in this round of a combat. */
  get hasActed(): boolean {
    return hasActedIn(this, combatOf(this));
  }

  /** Whether anyone in the fighter's combat has. */
  get roundHasBegun(): boolean {
    const combat = combatOf(this);
    return !!combat?.combatants.some(({ actor }) => !!actor?.isFighter && hasActedIn(actor, combat));
  }

  /** Of two fighters with the same initiative, the higher acts first. */
  get tieBreak(): number {
    const value = tieBreaks.get(this) ?? this.model.ruleset.tieBreak?.(this.fighter()) ?? 0;
    tieBreaks.set(this, value);
    return value;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    tieBreaks.delete(this);
    if (!this.isFighter) return;
    const max = this.model.hitPoints;
    this.model.hp = { max, value: max - totalWounds({ tally: tallyOf(this.ledger, this.uuid) }) };
  }

  /** The fighter as plain values, with what it has spent in the round of `clock`. */
  fighter(clock?: Clock): Fighter {
    const { uuid: id, ledger, model } = this;
    const { humanoid, standingDefence } = model;
    const history = { tally: tallyOf(ledger, id), round: roundOf(ledger, id, clock), conditions: conditionsOf(this) };
    const items = this.items.contents.toSorted((a, b) => a.sort - b.sort) as object[] as Possession[];
    return model.read({ id, name: this.fighterName, humanoid, standingDefence, ...history }, items);
  }

  /** Makes the move with this choice id. */
  act(choice: string, options: MoveOptions = {}): Posted {
    return makeMove(this, ({ id }) => id === choice, choice, options);
  }

  /** Attacks with the skill or weapon that has this key, id or name. */
  attack(item: string, options: MoveOptions = {}): Posted {
    return useItem(this, item, ["attack"], options);
  }

  useManeuver(item: string, options: MoveOptions = {}): Posted {
    return useItem(this, item, ["maneuver"], options);
  }

  rollSkill(item: string, options: MoveOptions = {}): Posted {
    return useItem(this, item, ["check"], options);
  }

  /** Changes lasting totals by hand. It is an entry like any other, so that Undo of a card leaves it alone. */
  async adjust(tally: Tally): Promise<void> {
    if (!Object.values(tally).some(Boolean)) return;
    const entry = { at: timeAfter([this.ledger], Date.now()), actor: this.uuid, tally };
    await this.update({ system: { ledger: { entries: { [foundry.utils.randomID()]: entry } } } });
    const dying = conditionsOf(this).filter(({ status }) => status === "dying" && this.model.hp.value > 0);
    await removeEffects(
      this,
      dying.map(({ id }) => id),
    );
    await showWoundStatuses(this);
  }

  /** Takes a copy of an item, under a new id so that it inherits no wear. A style brings its maneuvers. */
  async receive(item: Item.Implementation): Promise<Item.Implementation | undefined> {
    const [copy] = await this.createEmbeddedDocuments("Item", [item.toGift()]);
    if (copy?.type === "style") await copy.teach();
    return copy;
  }

  setWound(place: string, wound: number): Promise<void> {
    return this.adjust(settingWound(this.fighter(), place, Math.max(0, wound)));
  }

  setHitPoints(value: number): Promise<void> {
    return this.adjust(settingTotalWounds(this.fighter(), Math.max(0, this.model.hitPoints - value)));
  }

  override async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    if (attribute !== "hp" || !this.isFighter) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await this.setHitPoints(Math.round(isDelta ? this.model.hp.value + value : value));
    return this;
  }

  /** An export, or a copy in a pack, is in nobody's hold. */
  override toCompendium<Options extends ClientDocument.ToCompendiumOptions | undefined = undefined>(
    pack?: foundry.documents.collections.CompendiumCollection.Any | null,
    options?: Options,
  ) {
    const source = super.toCompendium(pack, options);
    const { effects } = source as { effects: object[] };
    return Object.assign(source, { effects: effects.filter((effect) => !isHoldSource(effect)) });
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!this.isFighter) return undefined;
    for (const effect of this.effects.filter(isHoldSource)) this.effects.delete(effect.id ?? "");
    const token = { actorLink: true, displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER };
    const unset = Object.entries(token).filter(([key]) => !foundry.utils.hasProperty(data, `prototypeToken.${key}`));
    this.updateSource({ prototypeToken: Object.fromEntries(unset) });
    if (!this.items.size) this.updateSource({ items: await itemsByKey("skill", this.type, this.model.startingItems) });
    return undefined;
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ) {
    return mayRewrite(this) && super._preUpdate(changed, options, user);
  }
}

function hasActedIn({ ledger, uuid }: Actor.Implementation, combat: Combat.Implementation | undefined): boolean {
  return Object.keys(roundOf(ledger, uuid, clockOf(combat))).length > 0;
}
