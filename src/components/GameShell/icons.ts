const SPEAKER = 'M4 9.5v5h3.5l5 4V5.5l-5 4z';

export const icons = {
  pause: 'M8.5 5v14M15.5 5v14',
  play: 'M8 5v14l11-7z',
  stop: 'M7 7h10v10H7z',
  soundOn: `${SPEAKER}M16.5 9a4.5 4.5 0 0 1 0 6M19 6a8.5 8.5 0 0 1 0 12`,
  soundOff: `${SPEAKER}M16.5 9.5l5 5m0-5-5 5`,
  fullscreen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  exitFullscreen: 'M9 4v5H4m11-5v5h5m0 6h-5v5M4 15h5v5',
  up: 'm5 15 7-7 7 7',
  down: 'm5 9 7 7 7-7',
  left: 'm15 5-7 7 7 7',
  right: 'm9 5 7 7-7 7',
};
