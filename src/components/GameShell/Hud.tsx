import { useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import type { Figure } from '../../runtime/hud.js';
import { listen } from '../../runtime/listen.js';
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
          style={
            { '--_full': figure.meter && Number(figure.value) / (figure.max ?? 1) } as CSSProperties
          }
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

export function Hud(): ReactElement {
  const { commands, config, state, score, figures, settings, scores, isPractice, demo } =
    useShell();
  const isDemoStopped = demo === 'stopped';
  const isMuted = settings.muted ?? config.defaultMuted;
  const totals = [{ label: 'score', value: score }];
  if (config.features.highScores && !isPractice) {
    totals.push({ label: 'best', value: Math.max(scores[0]?.score ?? 0, score) });
  }
  return (
    <div className="coinop-hud">
      <Figures figures={totals} className="coinop-score" />
      {figures.length > 0 && <Figures figures={figures} className="coinop-own" />}
      <div className="coinop-tools">
        {state === 'playing' && (
          <Button label="pause" icon={icons.pause} onPress={commands.pause} />
        )}
        {demo !== 'none' && (
          <Button
            label={isDemoStopped ? 'startDemo' : 'stopDemo'}
            icon={isDemoStopped ? icons.play : icons.stop}
            onPress={() => commands.setDemoStopped(!isDemoStopped)}
            stays
          />
        )}
        {!config.muted && (
          <Button
            label={isMuted ? 'unmute' : 'mute'}
            icon={isMuted ? icons.soundOff : icons.soundOn}
            onPress={() => commands.changeSettings({ muted: !isMuted })}
            stays
          />
        )}
        {config.features.fullscreen && <FullscreenButton />}
      </div>
    </div>
  );
}
