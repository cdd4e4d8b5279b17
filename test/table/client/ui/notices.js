import { escapeHTML } from "../../data/utils.js";
import { cleanHTML, parseHTML } from "../dom.js";
import { i18n } from "../i18n.js";

const LIFETIME = 5000;
const MOST_SHOWN = 5;

/** `ui.notifications`. A message is sanitised HTML; only `format` values are escaped. */
export const notifications = {
  notify(message, type = "info", { localize, format, permanent, escape = true, clean = true, ...options } = {}) {
    let text = message instanceof Error ? message.message : String(message);
    const values = Object.entries(format ?? {}).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
    if (format) text = i18n.format(text, Object.fromEntries(values));
    else if (localize) text = i18n.localize(text);
    if (options.console !== false) console.info(`Notification (${type}): ${text}`);
    const element = parseHTML(`<li class="notification ${type}"><p></p></li>`);
    element.firstChild.innerHTML = clean ? cleanHTML(text) : text;
    const remove = () => element.remove();
    element.onclick = remove;
    if (!permanent) setTimeout(remove, LIFETIME);
    element.classList.toggle("permanent", Boolean(permanent));
    const list = document.getElementById("notifications");
    list.append(element);
    if (list.children.length > MOST_SHOWN) list.querySelector("li:not(.permanent)")?.remove();
    return { message: text, type, element, remove };
  },
  info: (message, options) => notifications.notify(message, "info", options),
  success: (message, options) => notifications.notify(message, "success", options),
  warn: (message, options) => notifications.notify(message, "warning", options),
  error: (message, options) => notifications.notify(message, "error", options),
  remove: (notification) => notification.remove(),
  clear: () => document.getElementById("notifications").replaceChildren(),
};

/** `game.tooltip`. `data-tooltip` is a translation key or HTML; `data-tooltip-text` is text. */
export const tooltip = {
  activate(element) {
    const box = document.getElementById("tooltip");
    const { tooltip: either, tooltipText, tooltipHtml } = element.dataset;
    if (tooltipHtml || either) box.innerHTML = tooltipHtml ?? (i18n.has(either) ? i18n.localize(either) : either);
    if (tooltipText || !(tooltipHtml || either)) box.textContent = tooltipText || element.ariaLabel;
    box.hidden = tooltipText === "" || !box.innerHTML;
    const { left, top, bottom } = element.getBoundingClientRect();
    box.style.left = `${Math.clamp(left, 0, innerWidth - box.offsetWidth)}px`;
    box.style.top = `${bottom + box.offsetHeight + 4 > innerHeight ? top - box.offsetHeight - 4 : bottom + 4}px`;
  },
  deactivate() {
    document.getElementById("tooltip").hidden = true;
  },
};

export function listenForTooltips() {
  document.addEventListener("pointerover", ({ target }) => {
    const element = target.closest("[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    return element ? tooltip.activate(element) : tooltip.deactivate();
  });
  document.addEventListener("pointerdown", tooltip.deactivate);
}
