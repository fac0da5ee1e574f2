import type { ReactElement, ReactNode } from 'react';

interface CardProps {
  title: string;
  className?: string;
  children: ReactNode;
}

/**
 * One menu, over the playfield. It is not modal: Tab always leads out of the game. Inside an
 * application, a screen reader can read text only in a document that can be focused.
 */
export function Card({ title, className = '', children }: CardProps): ReactElement {
  return (
    <div className={`coinop-menu ${className}`} role="group" aria-label={title}>
      <div className="coinop-card" role="document" tabIndex={0}>
        <p className="coinop-heading">{title}</p>
        {children}
      </div>
    </div>
  );
}
