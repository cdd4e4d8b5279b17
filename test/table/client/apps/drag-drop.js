export const startDrag = (event, data) => event.dataTransfer.setData("text/plain", JSON.stringify(data));

export class DragDrop {
  static implementation = this;

  constructor({ dragSelector, dropSelector, permissions = {}, callbacks = {} } = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }
  /** Binding again replaces the handlers, those of another DragDrop too. */
  bind(root) {
    const { dragSelector, dropSelector, permissions, callbacks } = this;
    const canDrag = dragSelector && (permissions.dragstart?.(dragSelector) ?? true);
    for (const element of dragSelector ? root.querySelectorAll(dragSelector) : []) {
      element.draggable = Boolean(canDrag);
      element.ondragstart = (event) => {
        if (canDrag) callbacks.dragstart?.(event);
        if (event.dataTransfer.items.length) event.stopPropagation();
      };
    }
    const canDrop = permissions.drop?.(dropSelector) ?? true;
    for (const element of !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll(dropSelector)) {
      for (const type of ["dragover", "drop"]) {
        element[`on${type}`] = (event) => {
          if (!canDrop) return;
          event.preventDefault();
          callbacks[type]?.(event);
        };
      }
    }
    return this;
  }
}
