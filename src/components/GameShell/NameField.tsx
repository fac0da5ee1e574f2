import type { ReactElement, SyntheticEvent } from 'react';
import { isForInputMethod } from '../../runtime/input/inputMethod.js';
import { cutName } from '../../common/names.js';
import { useShell } from './shell.js';

interface NameFieldProps {
  /** The name from an earlier run, which stands while nothing is typed. */
  remembered: string;
  typed: string;
  /** It is given the field's whole text, and what the field now shows. */
  onType(value: string, shown: string): void;
}

/** As it is stored, but for a space at the end, which may be on its way to another word. */
const asShown = (name: string): string => cutName(name.trimStart());

export function NameField({ remembered, typed, onType }: NameFieldProps): ReactElement {
  const { commands, text } = useShell();

  function onEdit({ currentTarget: field, nativeEvent }: SyntheticEvent<HTMLInputElement>): void {
    const { value } = field;
    const shown = asShown(value);
    // A letter past the last changes no state, so Preact would leave it in the field. To rewrite
    // the field would break an input method's composition, though.
    if (shown !== value && !(nativeEvent as InputEvent).isComposing) field.value = shown;
    onType(value, field.value);
  }

  return (
    <input
      type="text"
      // No form owns it, so a host's surrounding form neither sends it nor is sent by Enter.
      form=""
      aria-label={text('yourName')}
      placeholder={remembered || text('yourName')}
      autoComplete="off"
      enterKeyHint="done"
      // As text, since Preact leaves out an attribute that is false.
      spellCheck="false"
      value={typed}
      onChange={onEdit}
      onCompositionEnd={onEdit}
      onKeyDown={({ key, nativeEvent }) => {
        if (key === 'Enter' && !isForInputMethod(nativeEvent)) commands.focus();
      }}
    />
  );
}
