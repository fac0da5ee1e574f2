import type { ReactElement } from 'react';
import { Button, Primary } from './Button.js';
import { Card } from './Card.js';
import { LateViewer } from './LateViewer.js';
import { PauseMenu } from './PauseMenu.js';
import { ResultMenu } from './ResultMenu.js';
import { useShell } from './shell.js';
import { TitleMenu } from './TitleMenu.js';

/** Whichever menu the state calls for, or none. */
export function Menu(): ReactElement | null {
  const { commands, state, isAsking, isWaiting, isWatching, prompt, result, text } = useShell();
  if (isWatching) return <LateViewer />;
  if (isAsking) {
    return (
      <Card
        title={text('confirmRestart')}
        // Cancel leads, so that a stray Space or Enter cannot end the run.
        actions={<Primary label="cancel" onPress={commands.cancelNewGame} />}
        row={<Button label="restart" onPress={commands.restart} />}
      />
    );
  }
  if (state === 'ready') return isWaiting ? null : <TitleMenu />;
  if (state === 'paused') return <PauseMenu />;
  if (result) return <ResultMenu result={result} />;
  if (!prompt) return null;
  const [leading, other] = prompt.choices;
  return (
    <Card
      title={text(prompt.title)}
      actions={<Primary label={leading.type} onPress={() => commands.answer(leading)} />}
      row={<Button label={other.type} onPress={() => commands.answer(other)} />}
    />
  );
}
