const NAME_CHARACTERS = 12;
/** In code points: room for twelve of the longest emoji, but not for endless combining marks. */
const NAME_CODE_POINTS = 144;

/** Cuts a name to twelve characters as a reader counts them. */
export function cutName(name: string): string {
  const codePoints = [...name.slice(0, NAME_CODE_POINTS * 2)].slice(0, NAME_CODE_POINTS);
  const characters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(codePoints.join('')), (part) => part.segment)
    : codePoints;
  return characters.slice(0, NAME_CHARACTERS).join('');
}
