/** Shows a tab of the sidebar, such as "actors" or "combat". */
export async function showTab({ page }, tab) {
  await page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();
  return page.locator(`#${tab}`);
}

/** Drops an item of one of the system's packs on an element, as a drag from its compendium would. */
export async function dropFromPack({ page }, pack, name, target) {
  const dataTransfer = await page.evaluateHandle(
    async ([packName, itemName]) => {
      const items = await game.packs.get(`randori.${packName}`).getDocuments();
      const transfer = new DataTransfer();
      transfer.setData("text/plain", JSON.stringify(items.find((item) => item.name === itemName).toDragData()));
      return transfer;
    },
    [pack, name],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** Sets this user's roll mode: "public", "gm", "blind" or "self". */
export function setRollMode({ page }, mode) {
  return page.evaluate(async (name) => {
    if (game.release.generation < 14) await game.settings.set("core", "rollMode", `${name}roll`);
    else await game.settings.set("core", "messageMode", name);
  }, mode);
}
