import type { ReactElement, ReactNode } from 'react';

export interface CardProps {
  title: string;
  className?: string;
  /** Shown in place of the title's text. */
  lettering?: ReactNode;
  /** This scrolls if it must, while the rest stays in view. */
  children?: ReactNode;
  actions: ReactNode;
  /** Smaller buttons, in a row. */
  row?: ReactNode;
  /** Shown only on a large root. */
  aside?: ReactNode;
  /** A click that is on no button. */
  onTap?(): void;
}

/**
 * One menu, over the playfield. It is not modal: Tab always leads out of the game. Inside an
 * application, a screen reader can read text only in a document that can be focused.
 */
export function Card(props: CardProps): ReactElement {
  const { title, className = '', lettering, children, actions, row, aside, onTap } = props;
  return (
    // A tap is only a short cut to the leading button, which keys and screen readers have.
    // eslint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions
    <div
      className={`coinop-menu ${className}`}
      role="group"
      aria-label={title}
      onClick={({ target }) => (target as Element).closest('button') ?? onTap?.()}
    >
      <div className="coinop-body" role="document" tabIndex={0}>
        {lettering}
        <p className={lettering ? 'coinop-unseen' : 'coinop-heading'}>{title}</p>
        {children}
      </div>
      <div className="coinop-actions">{actions}</div>
      <div className="coinop-row">{row}</div>
      {aside && <div className="coinop-aside">{aside}</div>}
    </div>
  );
}
