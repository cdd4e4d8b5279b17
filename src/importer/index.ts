import { translate } from "../text/localize.ts";
import { RandoriImporter } from "./window.ts";

/** One for the page, so that closing the window by mistake loses nothing. */
let importer: RandoriImporter | undefined;

/** Adds the importer's button to the Actors directory, for a user who may create actors. */
export function addImportButton(directory: HTMLElement): void {
  if (!game.user.can("ACTOR_CREATE") || directory.querySelector(".randori-import")) return;
  const button = document.createElement("button");
  button.type = "button";
  button.className = "randori-import";
  button.innerHTML = '<i class="fa-solid fa-paste" aria-hidden="true"></i> ';
  button.append(translate("Importer.title"));
  button.addEventListener("click", () => void (importer ??= new RandoriImporter()).render({ force: true }));
  directory.querySelector(".header-actions")?.append(button);
}
