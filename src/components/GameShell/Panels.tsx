import { useState, type ReactElement, type ReactNode } from 'react';
import { Button, Primary } from './Button.js';
import { Card, type CardProps } from './Card.js';
import { useShell } from './shell.js';

interface PanelsProps extends CardProps {
  /** By label. One that is `false` is left out. */
  panels: Record<string, ReactNode>;
}

/** A menu with a button for each panel. */
export function Panels({ panels, row, ...card }: PanelsProps): ReactElement {
  const { text, scores, ranking } = useShell();
  const [open, setOpen] = useState('');
  if (panels[open]) {
    const back = <Primary label="back" onPress={() => setOpen('')} />;
    return (
      <Card key={open} title={text(open)} className="coinop-sheet coinop-panel" actions={back}>
        {panels[open]}
      </Card>
    );
  }
  const openers = Object.keys(panels).map(
    (name) =>
      panels[name] && (
        <Button
          key={name}
          label={name}
          value={name}
          className={name === 'highScores' && !(scores[0] ?? ranking) ? 'coinop-idle' : undefined}
          onPress={() => setOpen(name)}
        />
      ),
  );
  return (
    <Card
      {...card}
      row={
        <>
          {row}
          {openers}
        </>
      }
    />
  );
}
