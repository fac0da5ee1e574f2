import { useState } from 'react';

/**
 * State for a listener that mostly reports the same value. React queues even an unchanged value,
 * and follows the next render with an empty one to work it off.
 */
export function useSteadyState<Value>(
  initial: Value | (() => Value),
): [Value, (next: Value) => void] {
  const [value, setValue] = useState(initial);
  const [setIfChanged] = useState(() => {
    let last = value;
    return (next: Value): void => {
      if (next !== last) setValue((last = next));
    };
  });
  return [value, setIfChanged];
}
