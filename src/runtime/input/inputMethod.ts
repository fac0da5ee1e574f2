/** Safari ends the composition before the key that ends it, and so gives no other sign. */
const INPUT_METHOD_KEY_CODE = 229;

export function isForInputMethod(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
}
