import { seededRandom } from "../data/random.js";
import { notModelled, release, TableError } from "../data/strict.js";
import { getProperty } from "../data/utils.js";
import { markup } from "./dom.js";

let random = Math.random;

/** `table.dice`: a script of faces first, then chance. */
export const dice = {
  remaining: [],
  script: (faces) => void (dice.remaining = [...faces]),
  seed: (seed) => void (random = seededRandom(seed)),
};

function throwDie(faces) {
  const face = dice.remaining.shift() ?? 1 + Math.floor(random() * faces);
  if (!(face >= 1 && face <= faces)) throw new TableError(`the script has ${face} for a d${faces}.`);
  return face;
}

export class Die {
  constructor({ number = 1, faces = 6, results = [], options = {} } = {}) {
    Object.assign(this, { number, faces, results, options });
  }
  get values() {
    return this.results.map(({ result }) => result);
  }
  get total() {
    return this.values.reduce((sum, face) => sum + face, 0);
  }
  get formula() {
    return `${this.number}d${this.faces}`;
  }
}

function parse(formula) {
  const text = formula.replace(/\s*([+-])\s*/g, "$1").trim();
  const pieces = [...text.matchAll(/(^[+-]*|[+-]+)(?:(\d*)d(\d+)|(\d+(?:\.\d+)?))/giy)];
  if (pieces.map(([piece]) => piece).join("") !== text || !text) notModelled(`The formula "${formula}"`);
  return pieces.flatMap(([, signs, count, faces, number], index) => {
    const operator = signs.split("-").length % 2 ? "+" : "-";
    const term = faces ? new Die({ number: Number(count || 1), faces: Number(faces) }) : { number: Number(number) };
    return index || operator === "-" ? [{ operator }, term] : [term];
  });
}

/** Sums of `NdM` and numbers. */
export class Roll {
  _evaluated = false;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A Roll formula must be a string.");
    Object.assign(this, { data, options, terms: parse(Roll.replaceFormulaData(formula, data)) });
  }
  static create(...args) {
    return new CONFIG.Dice.rolls[0](...args);
  }
  static replaceFormulaData(formula, data) {
    return formula.replace(/@([\w.-]+)/g, (name, path) => getProperty(data, path) ?? name);
  }
  static validate(formula) {
    try {
      return Boolean(parse(formula.replace(/@[\w.-]+/g, "1")));
    } catch {
      return false;
    }
  }
  static fromData({ class: name, formula, options, terms, total, evaluated }) {
    const RollClass = CONFIG.Dice.rolls.find((candidate) => candidate.name === name);
    if (!RollClass) throw new Error(`Unable to recreate ${name} instance from provided data.`);
    const restored = terms.map((term) => (term.faces ? new Die(term) : term));
    return Object.assign(new RollClass(formula, {}, options), {
      terms: restored,
      _total: total,
      _evaluated: evaluated,
    });
  }
  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get formula() {
    return this.terms.map((term) => term.formula ?? term.operator ?? term.number).join(" ");
  }
  get dice() {
    return this.terms.filter((term) => term instanceof Die);
  }
  get isDeterministic() {
    return !this.dice.length;
  }
  get total() {
    if (!this._evaluated) throw new TableError(`the roll ${this.formula} has not been evaluated.`);
    return this._total;
  }

  async evaluate({ minimize = false, maximize = false } = {}) {
    if (this._started) throw new Error("The Roll has already been evaluated and is now immutable.");
    this._started = true;
    await null;
    for (const die of this.dice) {
      if (die.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results.");
      const face = () => (minimize ? 1 : maximize ? die.faces : throwDie(die.faces));
      die.results = Array.from({ length: die.number }, () => ({ result: face(), active: true }));
    }
    const value = (term, index) =>
      (this.terms[index - 1]?.operator === "-" ? -1 : 1) * (term.total ?? term.number ?? 0);
    this._total = this.terms.map(value).reduce((sum, part) => sum + part);
    this._evaluated = true;
    return this;
  }
  roll(options) {
    return this.evaluate(options);
  }
  toJSON() {
    const { options, formula, terms, _total: total, _evaluated: evaluated } = this;
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
  async render({ isPrivate = false } = {}) {
    if (!this._evaluated) await this.evaluate();
    const faces = this.dice.flatMap((die) => die.values.map((face) => markup`<li class="roll die">${face}</li>`));
    return String(markup`<div class="dice-roll"><div class="dice-result">
      <div class="dice-formula">${isPrivate ? "???" : this.formula}</div>
      ${!isPrivate && markup`<div class="dice-tooltip"><ol class="dice-rolls">${faces}</ol></div>`}
      <div class="dice-total">${isPrivate ? "?" : this.total}</div></div></div>`);
  }
  async toMessage(messageData = {}, { create = true, ...options } = {}) {
    if (!this._evaluated) await this.evaluate();
    const Message = CONFIG.ChatMessage.documentClass;
    const data = { author: game.user.id, content: String(this.total), ...messageData, rolls: [this] };
    const name = release.generation < 14 ? "rollMode" : "messageMode";
    options[name] ??= game.settings.get("core", name);
    return create ? Message.create(data, options) : new Message(data).toObject();
  }
}
