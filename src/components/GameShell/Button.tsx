import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { Icon } from '../common/Icon.js';
import { useShell } from './shell.js';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** A label's key. */
  label: string;
  /** With an icon and no children, the label is only the button's name and tooltip. */
  icon?: string;
  /** The button is still there after it is pressed, so a keyboard user's focus can stay on it. */
  stays?: boolean;
  onPress(): void;
}

/** Hands focus back to the game, so that the next key plays rather than pressing this again. */
export function Button(props: ButtonProps): ReactElement {
  const { label, icon, stays, disabled, onPress, children, ...attributes } = props;
  const { commands, text } = useShell();
  const name = icon && !children ? text(label) : undefined;
  return (
    <button
      type="button"
      aria-label={name}
      title={name}
      // A truly disabled button would drop the focus, and so pause the game.
      aria-disabled={disabled || undefined}
      onClick={({ detail: clicks }) => {
        if (clicks > 0 || !stays) commands.focus();
        if (disabled) return;
        if (clicks > 0) commands.click(onPress);
        else onPress();
      }}
      {...attributes}
    >
      {/* A translator replaces text nodes, and React recovers only if one is an only child. */}
      {icon ? (
        <>
          <Icon path={icon} />
          {children}
        </>
      ) : (
        (children ?? text(label))
      )}
    </button>
  );
}
