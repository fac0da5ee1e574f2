import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { Icon } from '../common/Icon.js';
import { icons } from './icons.js';
import { useShell } from './shell.js';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** A label's key. With no children, one that has an icon is only the button's name and tooltip. */
  label: string;
  /** The button is still there after it is pressed, so a keyboard user's focus can stay on it. */
  stays?: boolean;
  /** `isByHand` is false for a click that a script made. */
  onPress(isByHand: boolean): void;
}

/** Hands focus back to the game, so that the next key plays rather than pressing this again. */
export function Button(props: ButtonProps): ReactElement {
  const { label, stays, disabled, onPress, children, ...attributes } = props;
  const { commands, text } = useShell();
  const icon = children ? undefined : icons[label];
  const name = icon && text(label);
  return (
    <button
      type="button"
      aria-label={name}
      title={name}
      // A truly disabled button would drop the focus, and so pause the game.
      aria-disabled={disabled || undefined}
      onClick={({ detail: clicks, isTrusted }) => {
        if (clicks || !stays) commands.focus();
        // A count below 0 is a tap that `touches.ts` has passed on.
        if (!disabled) onPress(isTrusted || clicks < 0);
      }}
      {...attributes}
    >
      {/* A translator replaces text nodes, and React recovers only if one is an only child. */}
      {icon ? <Icon path={icon} /> : (children ?? text(label))}
    </button>
  );
}

/** The leading button of a menu, which Enter and Space press. */
export function Primary(props: ButtonProps): ReactElement {
  return <Button className="coinop-primary" {...props} />;
}
