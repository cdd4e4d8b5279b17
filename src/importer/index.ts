/** Adds the importer's button to the Actors directory. */
export function addImportButton(_directory: HTMLElement): void {}
