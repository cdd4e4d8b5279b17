import { placeToken } from "../documents/scene.js";
import { fromUuid } from "../documents/uuid.js";
import { iconButton, markup, optionTags } from "../dom.js";
import { Panel } from "./panel.js";

const tokenOf = (element) => canvas.tokens.get(element.closest(".token").dataset.tokenId);

function bar({ document, name, isOwner }) {
  const data = document.getBarAttribute("bar1");
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  if (!data || !(isOwner || [HOVER, ALWAYS].includes(document.displayBars))) return false;
  return markup`<div class="token-bar"><meter max="${data.max}" value="${data.value}" aria-label="Bar of ${name}"></meter>
    <input class="bar" name="bar" value="${data.value}" aria-label="Value of the bar of ${name}"
      ${!(isOwner && data.editable) && "disabled"}> <span class="max">/ ${data.max}</span></div>`;
}

function statusMenu({ actor, name }) {
  const label = ({ id, name: key }) => [id, game.i18n.localize(key) + (actor.statuses.has(id) ? " ✓" : "")];
  const choices = [["", "Status"], ...CONFIG.statusEffects.filter(({ hud }) => hud !== false).map(label)];
  return markup`<select class="statuses" name="status" aria-label="Toggle a status of ${name}">${optionTags(choices)}</select>`;
}

function card(token) {
  const { id, name, actor, isOwner, controlled, isTargeted, document } = token;
  const effect = (one) => markup`<li data-statuses="${[...one.statuses].join(" ")}">${one.name}</li>`;
  return markup`<li class="token${controlled && " controlled"}${isTargeted && " targeted"}" data-token-id="${id}" data-key="${id}">
    <div class="token-title"><img src="${document.texture.src}" alt=""><strong class="name">${name}</strong>
      <button type="button" data-action="target" aria-pressed="${String(isTargeted)}" aria-label="Target ${name}"
        title="Hold Shift to target several"><i class="fa-solid fa-crosshairs" aria-hidden="true"></i> Target</button></div>
    ${bar(token)}<div class="token-tools">
      ${isOwner && iconButton("control", "hand-pointer", `Control ${name}`, `aria-pressed="${controlled}"`)}
      ${actor?.visible && iconButton("sheet", "id-card", `Open the sheet of ${name}`)}
      ${isOwner && actor && statusMenu(token)}${game.user.isGM && iconButton("delete", "trash", `Delete ${name}`)}</div>
    <ul class="effects">${actor?.temporaryEffects.map(effect)}</ul></li>`;
}

/** In place of a map: the scene's tokens in a row. */
export class TokenList extends Panel {
  static DEFAULT_OPTIONS = {
    id: "tokens",
    actions: {
      target: ({ shiftKey }, button) =>
        tokenOf(button).setTarget(!tokenOf(button).isTargeted, { releaseOthers: !shiftKey }),
      control({ shiftKey }, button) {
        const token = tokenOf(button);
        return token.controlled ? token.release() : token.control({ releaseOthers: !shiftKey });
      },
      sheet: (_event, button) => tokenOf(button).actor.sheet.render({ force: true }),
      delete: (_event, button) => tokenOf(button).document.delete(),
    },
  };
  async _renderHTML() {
    const cards = canvas.tokens?.placeables.filter(({ visible }) => visible).map(card) ?? [];
    return cards.length
      ? markup`<ol>${cards}</ol>`
      : `<p class="hint">No tokens. The referee places them from the Actors tab.</p>`;
  }
  /** As on Foundry's token HUD, a signed number is a change and any other is the new value. */
  async _onChange(input) {
    const { actor, document } = tokenOf(input);
    const text = input.value.trim();
    if (input.name === "status") await actor.toggleStatusEffect(text);
    else if (/^[=+-]?-?\d+$/.test(text)) {
      await actor.modifyTokenAttribute(
        document.bar1.attribute,
        Number(text.replace("=", "")),
        /^[+-]/.test(text),
        true,
      );
    } else ui.notifications.warn("A bar takes a number, such as 7, +2 or -3.");
    this.render();
  }
  async _onDrop({ type, uuid }) {
    if (type !== "Actor" || !game.user.isGM) return;
    const actor = await fromUuid(uuid);
    await placeToken(actor.pack ? await game.actors.importFromCompendium(game.packs.get(actor.pack), actor.id) : actor);
  }
}

export class Hotbar extends Panel {
  static DEFAULT_OPTIONS = {
    id: "hotbar",
    actions: { execute: (_event, button) => game.macros.get(game.user.hotbar[button.dataset.slot])?.execute() },
  };
  async _renderHTML() {
    const slot = (number) => {
      const macro = game.macros.get(game.user.hotbar[number]);
      return markup`<li data-key="${number}"><button type="button" class="slot" data-action="execute" data-slot="${number}"
        aria-label="${macro?.name ?? `Empty slot ${number}`}" data-tooltip-text="${macro?.name}">
        ${macro ? markup`<img src="${macro.img}" alt="">` : number % 10}</button></li>`;
    };
    return markup`<ol>${[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(slot)}</ol>`;
  }
  async _onDrop(data, target) {
    const { slot } = target.closest("[data-slot]")?.dataset ?? {};
    if (!slot || !Hooks.call("hotbarDrop", this, data, Number(slot)) || !data.uuid) return;
    // Left to itself, Foundry makes a macro that opens the dropped document.
    const dropped = await fromUuid(data.uuid);
    const command = `(await fromUuid(${JSON.stringify(data.uuid)})).sheet.render(true);`;
    const macro =
      data.type === "Macro"
        ? dropped
        : await Macro.create({ name: `Display ${dropped.name}`, type: "script", command });
    await game.user.assignHotbarMacro(macro, slot);
  }
}
