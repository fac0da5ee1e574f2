import type { ReactElement } from 'react';
import { Button } from './Button.js';
import { Card } from './Card.js';
import { PauseMenu } from './PauseMenu.js';
import { ResultMenu } from './ResultMenu.js';
import { useShell } from './shell.js';
import { TitleMenu } from './TitleMenu.js';

interface QuestionProps {
  title: string;
  choices: [label: string, choose: () => void][];
}

function Question({ title, choices }: QuestionProps): ReactElement {
  const { text } = useShell();
  return (
    <Card title={text(title)} className="coinop-question">
      {choices.map(([label, choose], index) => (
        <Button
          key={label}
          label={label}
          onPress={choose}
          className={index ? '' : 'coinop-primary'}
        />
      ))}
    </Card>
  );
}

/** Whichever menu the state calls for, or none. */
export function Menu(): ReactElement | null {
  const { commands, state, isAsking, prompt, result } = useShell();
  if (isAsking) {
    // Cancel leads, so that a stray Space or Enter cannot end the run.
    const choices: QuestionProps['choices'] = [
      ['cancel', commands.cancelNewGame],
      ['restart', commands.restart],
    ];
    return <Question title="confirmRestart" choices={choices} />;
  }
  if (state === 'ready') return <TitleMenu />;
  if (state === 'paused') return <PauseMenu />;
  if (result) return <ResultMenu result={result} />;
  if (!prompt) return null;
  const { title, choices } = prompt;
  return (
    <Question
      title={title}
      choices={choices.map(({ label, action }) => [label, () => commands.answer(action)])}
    />
  );
}
