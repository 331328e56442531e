/** Whether the key belongs to an IME. Safari ends the composition first, and marks the key only by its code. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;
