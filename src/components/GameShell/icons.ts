const SPEAKER = 'M4 10v4h3l5 4V6l-5 4z';

/** By label. A button whose label is here shows the icon in place of the words. */
export const icons: Record<string, string> = {
  pause: 'M8 5v14M16 5v14',
  startDemo: 'M8 5v14l11-7z',
  stopDemo: 'M7 7h10v10H7z',
  mute: `${SPEAKER}M16 9q3 3 0 6M19 6q5 6 0 12`,
  unmute: `${SPEAKER}M16 9l6 6m0-6-6 6`,
  fullscreen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  exitFullscreen: 'M9 4v5H4m11-5v5h5m0 6h-5v5M4 15h5v5',
  help: 'M7 8c1-6 10-6 10 0 0 4-5 3-5 7m0 5v0',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  highScores: 'M7 4h10q1 10-5 10T7 4M7 6H3q0 6 5 6M17 6h4q0 6-5 6M12 14v6M8 20h8',
  difficulty: 'M6 19v-4M12 19v-9M18 19V5',
  up: 'm5 15 7-7 7 7',
  down: 'm5 9 7 7 7-7',
  left: 'm15 5-7 7 7 7',
  right: 'm9 5 7 7-7 7',
};
