import { readFileSync } from "node:fs";
import { applyChanges, revertChanges } from "../../src/rules/exchange/changes.ts";
import { choicesIn } from "../../src/rules/exchange/open-choices.ts";
import { hasRunOut } from "../../src/rules/exchange/condition.ts";
import { drive } from "./drive.js";
import { play } from "../../src/rules/exchange/play.ts";
import { foeOf, unreplaced, storyOf } from "../../src/rules/exchange/steps.ts";
import { plainText, workText } from "../../src/text/wording.ts";

const read = (path) => JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), "utf8"));
const flatten = (node, prefix) =>
  Object.entries(node).flatMap(([name, each]) =>
    typeof each === "string" ? [[prefix + name, each]] : flatten(each, `${prefix}${name}.`),
  );
const english = new Map(read("system.json").languages.flatMap(({ path }) => flatten(read(path).RANDORI ?? {}, "")));

function translate(key) {
  const text = english.get(key);
  if (text === undefined) throw new Error(`No translation for ${key}`);
  return text;
}

/** A phrase in English. Throws on a missing translation or an unfilled placeholder. */
export function words(phrase) {
  const text = plainText(phrase, translate);
  if (/\{\w+\}|NaN|undefined/.test(text)) throw new Error(`Badly worded: ${text}`);
  return text;
}

/** A figure's work in English. */
export const work = (figure) => workText(figure, translate);

/** Gives these faces in order. Fails if a die cannot show one, or if they run out. */
function scripted(faces) {
  return (sides) => {
    if (!faces.length) throw new Error(`The rules asked for a d${sides} that was not scripted.`);
    if (faces[0] > sides) throw new Error(`A d${sides} cannot show ${faces[0]}.`);
    return faces.shift();
  };
}

/** Some plain fighters in a combat, played through the same functions as in Foundry. */
export class Mat {
  #ids = 0;
  /** Set these to answer a card after its round, or to act out of turn. */
  late = false;
  outOfTurn = false;

  constructor(ruleset, fighters, { settings = {}, combat = true, confirmDamage = false } = {}) {
    const initial = Object.entries(ruleset.settings).map(([name, spec]) => [name, spec.initial]);
    this.ruleset = ruleset;
    this.settings = { ...Object.fromEntries(initial), ...settings };
    this.confirmDamage = confirmDamage;
    this.fighters = Object.fromEntries(fighters.map((fighter) => [fighter.id, fighter]));
    this.clock = combat ? { combat: "combat", round: 1 } : undefined;
  }

  /** The moves on a fighter's sheet. */
  moves(who, { at, declared } = {}) {
    return choicesIn(this.situation(who, at), undefined, declared);
  }

  /** The one move whose id is, or starts with, `id`. */
  move(who, id, options) {
    return only(this.moves(who, options), id);
  }

  /** Starts an exchange. `dice` is a list of faces, all of which must be used, or a function from sides to a face. */
  start(who, id, options = {}) {
    const card = new Card(this, who, options.at);
    this.#play(card, this.move(who, id, { at: options.at, declared: options.declared }).id, options);
    return card;
  }

  choices(card, declared) {
    return choicesIn(this.situation(card.attacker, card.defender), card.last, declared);
  }

  answer(card, id, options = {}) {
    if (options.at) card.target = options.at;
    this.#play(card, only(this.choices(card), id).id, options);
    return card;
  }

  /** The steps that a choice would make, with nothing changed. `from` is a card, or `{ attacker, defender }` for a move. */
  rehearse(from, choice, { dice = [], declared, overrule = false, byReferee = overrule } = {}) {
    const faces = typeof dice === "function" ? undefined : [...dice];
    const newId = () => `${String(++this.#ids).padStart(8, "0")}stepstep`;
    const decision = { choice, declared, overrule, byReferee };
    const rule = play(this.situation(from.attacker, from.defender), from.last, decision, newId);
    // Steps are stored as JSON, so they must survive it.
    const steps = JSON.parse(JSON.stringify(drive(rule, faces ? scripted(faces) : dice)));
    if (faces?.length) throw new Error(`The rules did not ask for these dice: ${faces.join(", ")}`);
    return steps;
  }

  undo(card) {
    this.#change(revertChanges, unreplaced(card.steps));
  }

  /** Moves on a round, and returns a card for each condition that runs out. */
  nextRound({ dice = [] } = {}) {
    this.clock = { ...this.clock, round: this.clock.round + 1 };
    this.fighters = Object.fromEntries(Object.entries(this.fighters).map(([id, each]) => [id, { ...each, round: {} }]));
    const faces = typeof dice === "function" ? dice : scripted([...dice]);
    return Object.values(this.fighters).flatMap(({ id: who, conditions }) =>
      conditions
        .filter((condition) => hasRunOut(condition, this.clock))
        .flatMap(({ id }) => {
          if (!this.fighters[who].conditions.some((condition) => condition.id === id)) return [];
          return [this.start(who, `runOut:${id}`, { dice: faces, byReferee: true })];
        }),
    );
  }

  situation(attacker, defender) {
    const { ruleset, settings, clock, confirmDamage, late, outOfTurn, fighters } = this;
    const others = Object.values(fighters);
    return {
      ruleset,
      settings,
      clock,
      confirmDamage,
      late,
      outOfTurn,
      others,
      attacker: fighters[attacker],
      defender: fighters[defender],
    };
  }

  #play(card, choice, options) {
    const steps = this.rehearse(card, choice, options);
    if (steps[0].replaces) this.#change(revertChanges, [card.last]);
    this.#change(applyChanges, steps);
    card.steps.push(...steps);
  }

  #change(shift, steps) {
    const changes = steps.flatMap((step) => step.changes);
    this.fighters = Object.fromEntries(Object.entries(this.fighters).map(([id, each]) => [id, shift(each, changes)]));
  }
}

class Card {
  steps = [];

  constructor(mat, attacker, target) {
    Object.assign(this, { mat, attacker, target });
  }

  get last() {
    return this.steps.at(-1);
  }

  get defender() {
    return foeOf(this.steps)?.id ?? (this.last && this.last.next?.stage.name !== "foe" ? undefined : this.target);
  }

  /** Whose answer it is waiting for, if anyone's. */
  get waitingFor() {
    return this.last.next?.ask ? this.last.next.by : undefined;
  }

  get story() {
    return words(storyOf(this.steps));
  }

  get lines() {
    return unreplaced(this.steps).flatMap((step) => step.lines.map(words));
  }

  get choices() {
    return this.mat.choices(this);
  }

  choice(id) {
    return only(this.choices, id);
  }

  answer(id, options) {
    return this.mat.answer(this, id, options);
  }
}

function only(choices, id) {
  const exact = choices.filter((choice) => choice.id === id);
  const matches = exact.length ? exact : choices.filter((choice) => choice.id.startsWith(`${id}:`));
  if (matches.length !== 1)
    throw new Error(`No single "${id}" among: ${choices.map((choice) => choice.id).join(", ")}`);
  return matches[0];
}
