import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from './Button.js';
import { Card } from './Card.js';
import { useShell } from './shell.js';

interface PanelsProps {
  title: string;
  className?: string;
  /** By the key of each one's label. */
  panels: Record<string, ReactNode>;
  /** Above the panels. */
  children: ReactNode;
  /** Below them. */
  footer?: ReactNode;
}

/** A menu with panels that stand side by side on a large root, and go behind buttons on a small one. */
export function Panels({ title, className, panels, children, footer }: PanelsProps): ReactElement {
  const { text } = useShell();
  const [open, setOpen] = useState<string | null>(null);
  const names = Object.keys(panels).filter((name) => panels[name]);

  if (open && panels[open]) {
    return (
      <Card title={text(open)} className="coinop-question">
        {panels[open]}
        <Button label="back" className="coinop-primary" onPress={() => setOpen(null)} />
      </Card>
    );
  }
  return (
    <Card title={title} className={`coinop-wide ${className ?? ''}`}>
      {children}
      <div className="coinop-row coinop-when-small">
        {names.map((name) => (
          <Button key={name} label={name} onPress={() => setOpen(name)} />
        ))}
      </div>
      <div className="coinop-panels">
        {names.map((name) => (
          <div key={name}>
            <p className="coinop-label">{text(name)}</p>
            {panels[name]}
          </div>
        ))}
      </div>
      {footer}
    </Card>
  );
}
