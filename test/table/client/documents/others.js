import { ArrayField, SchemaField } from "../../data/fields.js";
import { Document } from "./document.js";
import { flag, ForeignField, id, image, listed, number, object, requiredName, text, typed } from "./schema.js";

export class User extends Document {
  static documentName = "User";
  static fields() {
    const character = new ForeignField("Actor");
    return { name: requiredName(), role: number(1), color: text("#888888"), character, hotbar: object() };
  }
  active = false;
  targets = new Set();

  get isGM() {
    return this.hasRole("ASSISTANT");
  }
  get isSelf() {
    return this.id === game.userId;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }
  hasRole(role) {
    return this.role >= (typeof role === "string" ? CONST.USER_ROLES[role] : role);
  }
  can(permission) {
    return this.isGM || ["MACRO_SCRIPT", "MESSAGE_WHISPER", "QUERY_USER"].includes(permission);
  }
  getUserLevel(user = game.user) {
    return user === this ? 3 : 0;
  }
  async assignHotbarMacro(macro, slot) {
    slot ??= [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].find((free) => !this.hotbar[free]);
    return this.update({ [`hotbar.${slot}`]: macro?.id ?? null });
  }
}

export class Macro extends Document {
  static documentName = "Macro";
  static fields() {
    const author = new ForeignField("User", { initial: () => game.userId });
    const img = image("icons/svg/dice-target.svg");
    return { ...listed(), type: text("chat"), author, img, scope: text("global"), command: text() };
  }
  get isAuthor() {
    return this.author === game.user;
  }
  async execute(scope = {}) {
    const speaker = ChatMessage.getSpeaker(scope);
    if (this.type !== "script") return ChatMessage.create({ speaker, content: this.command });
    const [actor, token] = [ChatMessage.getSpeakerActor(speaker), canvas.tokens?.get(speaker.token) ?? null];
    const names = { speaker, actor, token, character: game.user.character, scope, ...scope };
    const AsyncFunction = this.execute.constructor;
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
  }
}

export class JournalEntry extends Document {
  static documentName = "JournalEntry";
  static fields() {
    return { ...listed(), categories: new ArrayField(object()) };
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";
  static fields() {
    return {
      name: requiredName(),
      ...typed("JournalEntryPage", "text"),
      title: new SchemaField({ show: flag(true), level: number(1) }),
      text: new SchemaField({ content: text(), markdown: text(), format: number(1) }),
      src: image(),
      image: object(),
      video: object(),
      category: id(),
      sort: number(0),
      ownership: object({ default: -1 }),
    };
  }
}

export class Folder extends Document {
  static documentName = "Folder";
  static fields() {
    const place = { folder: new ForeignField("Folder"), sort: number(0), sorting: text("a") };
    return { name: requiredName(), type: requiredName(), description: text(), color: text(), ...place };
  }
  get contents() {
    return game.collections.get(this.type).filter((document) => document.folder === this);
  }
}

export class Setting extends Document {
  static documentName = "Setting";
  static fields() {
    return { key: requiredName(), value: text(), user: id() };
  }
  _onCreate() {
    this._onUpdate();
  }
  _onUpdate() {
    const config = game.settings.settings.get(this.key);
    if (!this.user || this.user === game.userId) config?.onChange?.(game.settings.get(config.namespace, config.key));
  }
}
