/** CSS colours of each form, and what a game must make of them. Opacity is dropped. */
export const COLOURS = {
  hotpink: '#ff69b4',
  '#F80': '#ff8800',
  '#ff880080': '#ff8800',
  'rgb(10 20 30)': '#0a141e',
  'rgba(10, 20, 30, 0.5)': '#0a141e',
  'hsl(120 100% 20%)': '#006600',
  'hwb(240 0% 0% / 30%)': '#0000ff',
  'oklch(0.6 0.2 260)': '#2e79f5',
  'oklch(0.6 0.2 260 / 0.5)': '#2e79f5',
  'lab(50 0 0)': '#777777',
  'color(srgb 1 none 0.2)': '#ff0033',
  'color(srgb 0.0000001 1 0)': '#00ff00',
  'color(display-p3 0 1 0)': '#00ff00',
  'color-mix(in srgb, red 20%, blue)': '#3300cc',
};

/** An expression for the test page: what the mounted game makes of each of `COLOURS`. */
export const READ_COLOURS = `${JSON.stringify(Object.keys(COLOURS))}.map((colour) => {
  const { session } = harness.game;
  const [role] = Object.keys(session.game.palette);
  harness.game.render({ palette: { [role]: colour } });
  return session.config.palette[role];
})`;
