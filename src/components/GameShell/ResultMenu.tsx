import { useContext, useState, type ReactElement } from 'react';
import { headingOf } from '../../runtime/announcer.js';
import type { Result } from '../../runtime/callbacks.js';
import { cutName } from '../../common/names.js';
import { renameScore } from '../../runtime/storage/scoreEdits.js';
import { WayOut } from '../common/wayOut.js';
import { Button, Primary } from './Button.js';
import { Figures } from './Hud.js';
import type { Shared } from './later/share.js';
import { NameField } from './NameField.js';
import { Panels } from './Panels.js';
import { Scores } from './Scores.js';
import { useShell } from './shell.js';

export function ResultMenu({ result }: { result: Result }): ReactElement {
  const {
    commands,
    config,
    settings,
    summary,
    scores,
    hasTable,
    record,
    later,
    sharedParts,
    ranking,
    daily,
    text,
  } = useShell();
  const wayOut = useContext(WayOut);
  const { features } = config;
  const { score, rank, entryId, replay } = result;
  const [[shareLabel, toCopy], setShared] = useState<Shared>(['share']);
  const [remembered] = useState(settings.name ?? '');
  const [typed, setTyped] = useState('');

  const highScores = hasTable && (scores[0] ?? ranking) && <Scores />;
  const figures = summary?.figures.filter(({ value }) => value) ?? [];

  /** The name is saved as it is typed, so walking away loses nothing. */
  function onType(value: string, shown: string): void {
    const name = value.trim() || remembered;
    setTyped(shown);
    renameScore(record, entryId ?? '', name);
    commands.changeSettings({ name: cutName(name) });
  }

  // That module came with the run, so the press still counts as the player's when it is used.
  const share = (): unknown =>
    import('./later.js').then(
      (loaded) => loaded.share(result, text, commands).then(setShared),
      () => {},
    );

  return (
    <Panels
      title={text(headingOf(result))}
      className="coinop-sheet coinop-result"
      panels={{ highScores }}
      actions={
        <>
          {(ranking?.asksName ?? entryId) &&
            features.highScores &&
            features.nameEntry &&
            config.playerName === null && <NameField {...{ remembered, typed, onType }} />}
          {daily && <p className="coinop-daily">{daily.note}</p>}
          {!daily?.isSpent && (
            <Primary label="playAgain" disabled={config.paused} onPress={commands.start} />
          )}
        </>
      }
      row={
        <>
          {features.share && (
            <Button
              label={shareLabel}
              className={daily?.isSpent ? 'coinop-primary' : undefined}
              aria-live="polite"
              onPress={share}
              stays
            />
          )}
          {features.replay && replay && (
            <Button label="watchRun" onPress={() => commands.watch(replay)} />
          )}
          {/* There is no title to quit to, and a small root has no other way back to an Arcade. */}
          {daily?.isSpent ? wayOut : <Button label="quit" onPress={commands.quit} />}
        </>
      }
      // A host's test of its own table must not find a second one here.
      aside={later && highScores}
    >
      {later && <later.Goals {...result} />}
      <p className="coinop-final">
        <span>{`${text('score')} `}</span>
        <b>{text(score)}</b>
        {/* The only score in a table has beaten nothing. */}
        {rank && scores.length > 1 && (
          <span className="coinop-badge">
            {result.isBest ? text('newBest') : text('ranked', { rank })}
          </span>
        )}
      </p>
      {sharedParts && <sharedParts.Placing />}
      {config.screens.resultFooter && <div className="coinop-host coinop-footer" />}
      {toCopy && <p className="coinop-selectable">{toCopy}</p>}
      {summary?.ending && <p className="coinop-quiet">{text(summary.ending)}</p>}
      <Figures figures={figures} className="coinop-stats" />
    </Panels>
  );
}
