import type { ReactElement } from 'react';
import { isForInputMethod } from '../../runtime/input/inputMethod.js';
import { cutName } from '../../common/names.js';
import { useShell } from './shell.js';

interface NameFieldProps {
  /** The name from an earlier run, which stands while nothing is typed. */
  remembered: string;
  typed: string;
  /** It is given the field's whole text, and what the field should now show. */
  onType(value: string, shown: string): void;
}

/** As it is stored, but for a space at the end, which may be on its way to another word. */
const asShown = (name: string): string => cutName(name.trimStart());

export function NameField({ remembered, typed, onType }: NameFieldProps): ReactElement {
  const { commands, text } = useShell();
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
      onChange={({ target: { value }, nativeEvent }) =>
        // Rewriting the field would break an input method's composition.
        onType(value, (nativeEvent as InputEvent).isComposing ? value : asShown(value))
      }
      onCompositionEnd={({ currentTarget: { value } }) => onType(value, asShown(value))}
      onKeyDown={({ key, nativeEvent }) => {
        if (key === 'Enter' && !isForInputMethod(nativeEvent)) commands.focus();
      }}
    />
  );
}
