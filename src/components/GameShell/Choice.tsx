import type { ReactElement } from 'react';
import { Button } from './Button.js';
import { useShell } from './shell.js';

interface ChoiceProps<Value> {
  label: string;
  values: readonly Value[];
  chosen: Value;
  nameOf(value: Value): string;
  onChoose(value: Value): void;
}

/** Buttons rather than radio inputs, which a host's surrounding form would submit. */
export function Choice<Value>(props: ChoiceProps<Value>): ReactElement {
  const { label, values, chosen, nameOf, onChoose } = props;
  const { text } = useShell();
  return (
    <div className="coinop-choice" role="group" aria-label={text(label)}>
      {values.map((value, index) => (
        <Button
          key={index}
          label={label}
          aria-pressed={value === chosen}
          onPress={() => onChoose(value)}
          stays
        >
          {nameOf(value)}
        </Button>
      ))}
    </div>
  );
}
