import { useState, type CSSProperties, type ReactElement } from 'react';
import { times } from '../../engine/math.js';
import type { Result } from '../../runtime/callbacks.js';
import { isForInputMethod } from '../../runtime/input/inputMethod.js';
import { cutName } from '../../runtime/storage/names.js';
import { renameScore } from '../../runtime/storage/scoreEdits.js';
import { Button } from './Button.js';
import { Card } from './Card.js';
import { Figures } from './Hud.js';
import { useShell } from './shell.js';

/** As it is stored, but for a space at the end, which may be on its way to another word. */
const asShown = (name: string): string => cutName(name.trimStart());

const CONFETTI_PIECES = 28;

/** The name is saved as it is typed, so walking away loses nothing. */
function NameField({ entryId }: { entryId: string }): ReactElement {
  const { commands, record, text } = useShell();
  const [name, setName] = useState('');
  return (
    <input
      type="text"
      // No form owns it, so a host's surrounding form neither sends it nor is sent by Enter.
      form=""
      aria-label={text('yourName')}
      placeholder={text('yourName')}
      autoComplete="off"
      enterKeyHint="done"
      spellCheck={false}
      value={name}
      onChange={({ target: { value }, nativeEvent }) => {
        // Rewriting the field would break an input method's composition.
        setName((nativeEvent as InputEvent).isComposing ? value : asShown(value));
        renameScore(record, entryId, value);
      }}
      onCompositionEnd={({ currentTarget }) => setName(asShown(currentTarget.value))}
      onKeyDown={({ key, nativeEvent }) => {
        if (key === 'Enter' && !isForInputMethod(nativeEvent)) commands.focus();
      }}
    />
  );
}

export function ResultMenu({ result }: { result: Result }): ReactElement {
  const { commands, config, summary, text } = useShell();
  const [shareLabel, setShareLabel] = useState<string | null>('share');
  const { features } = config;
  const { score, rank, entryId } = result;
  const boast = text('shareText', { title: text('title'), score });
  const url = location.href.replace(/[?#].*/, '');
  // That module came with the run, so the press still counts as the player's when it is used.
  const share = (): Promise<string | null> =>
    import('./later.js').then(
      (loaded) => loaded.share(text('title'), boast, url),
      () => null,
    );

  return (
    <Card title={text(result.outcome === 'won' ? 'won' : 'gameOver')} className="coinop-result">
      {summary?.ending && <p className="coinop-quiet">{text(summary.ending)}</p>}
      <p className="coinop-final">
        <span className="coinop-unseen">{`${text('score')} `}</span>
        <b>{text(score)}</b>
        {rank && features.highScores && (
          <span className="coinop-badge">
            <span>{result.isBest ? text('newBest') : text('ranked', { rank })}</span>
            {times(CONFETTI_PIECES, (index) => (
              <i key={index} style={{ '--_index': index } as CSSProperties} />
            ))}
          </span>
        )}
      </p>
      {summary && summary.figures.length > 0 && (
        <Figures figures={summary.figures} className="coinop-stats" />
      )}
      {entryId && features.highScores && features.nameEntry && config.playerName === null && (
        <NameField entryId={entryId} />
      )}
      {!shareLabel && <p className="coinop-selectable">{`${boast} ${url}`}</p>}
      <Button
        label="playAgain"
        className="coinop-primary"
        disabled={config.paused}
        onPress={commands.start}
      />
      <div className="coinop-row">
        {features.share && (
          <Button
            label={shareLabel ?? 'share'}
            aria-live="polite"
            onPress={() => void share().then(setShareLabel)}
            stays
          />
        )}
        <Button label="quit" onPress={commands.quit} />
      </div>
    </Card>
  );
}
