/** Safari ends the composition before the key that ends it, and so gives no other sign. */
const INPUT_METHOD_KEY_CODE = 229;

export function isForInputMethod(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
}

/** A field in a host's own screen is not ours, though it too is inside the root. */
export const NAME_FIELD = '[form=""]';
