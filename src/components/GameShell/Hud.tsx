import { useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import type { Figure } from '../../engine/game.js';
import { listen } from '../../engine/listen.js';
import { Button } from './Button.js';
import { icons } from './icons.js';
import { figureText, useShell } from './shell.js';

export function Figures({ figures, className }: FiguresProps): ReactElement {
  const { text } = useShell();
  return (
    <dl className={`coinop-figures ${className}`}>
      {figures.map((figure) => (
        <div
          key={figure.label}
          className={figure.meter ? 'coinop-meter' : undefined}
          style={{ '--_full': figure.meter && figure.value / (figure.max ?? 1) } as CSSProperties}
        >
          <dt>{text(figure.label)}</dt>
          <dd>{figureText(figure, text)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface FiguresProps {
  figures: Figure[];
  className: string;
}

function FullscreenButton(): ReactElement | null {
  const { root } = useShell();
  const [isFull, setFull] = useState(false);
  const page = root.ownerDocument;
  useEffect(
    () => listen(root, { fullscreenchange: () => setFull(root.matches(':fullscreen')) }),
    [root],
  );
  if (!page.fullscreenEnabled) return null;

  const label = isFull ? 'exitFullscreen' : 'fullscreen';
  // If the browser refuses, the game simply stays as it is.
  const toggle = (): void =>
    void (isFull ? page.exitFullscreen() : root.requestFullscreen()).catch(() => {});
  return <Button label={label} icon={icons[label]} onPress={toggle} stays />;
}

interface HudProps {
  /** `undefined` when there is no demo on offer. */
  isDemoStopped: boolean | undefined;
  onToggleDemo(): void;
}

export function Hud({ isDemoStopped, onToggleDemo }: HudProps): ReactElement {
  const { session, config, state, score, hud, settings, table, attempt } = useShell();
  const isMuted = settings.muted ?? config.defaultMuted;
  const scores = [{ label: 'score', value: score }];
  if (config.features.highScores && !attempt.isPractice) {
    scores.push({ label: 'best', value: Math.max(table.best, score) });
  }
  return (
    <div className="coinop-hud">
      <Figures figures={scores} className="coinop-score" />
      {hud.figures.length > 0 && <Figures figures={hud.figures} className="coinop-own" />}
      <div className="coinop-tools">
        {state === 'playing' && (
          <Button label="pause" icon={icons.pause} onPress={() => session.pause('player')} />
        )}
        {isDemoStopped !== undefined && (
          <Button
            label={isDemoStopped ? 'startDemo' : 'stopDemo'}
            icon={isDemoStopped ? icons.play : icons.stop}
            onPress={onToggleDemo}
            stays
          />
        )}
        {!config.muted && (
          <Button
            label={isMuted ? 'unmute' : 'mute'}
            icon={isMuted ? icons.soundOff : icons.soundOn}
            onPress={() => session.changeSettings({ muted: !isMuted })}
            stays
          />
        )}
        {config.features.fullscreen && <FullscreenButton />}
      </div>
    </div>
  );
}
