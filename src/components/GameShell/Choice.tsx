import type { ReactElement } from 'react';
import { Button } from './Button.js';
import { useShell } from './shell.js';

interface ChoiceProps<Value> {
  /** It is also the key of the label. */
  setting: 'difficulty' | 'speed';
  values: readonly Value[];
  chosen: Value;
  nameOf(value: Value): string;
}

/** Buttons rather than radio inputs, which a host's surrounding form would submit. */
export function Choice<Value>(props: ChoiceProps<Value>): ReactElement {
  const { setting, values, chosen, nameOf } = props;
  const { commands, text } = useShell();
  return (
    <div className="coinop-choice" role="group" aria-label={text(setting)}>
      {values.map((value, index) => (
        <Button
          key={index}
          label={setting}
          aria-pressed={value === chosen}
          onPress={() => commands.changeSettings({ [setting]: value })}
          stays
        >
          {nameOf(value)}
        </Button>
      ))}
    </div>
  );
}
