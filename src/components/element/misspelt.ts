/** A slip leaves out, adds or changes a letter. Letters that have only changed places cost nothing. */
const MAX_UNSHARED_LETTERS = 2;
/** A framework's own attributes, such as `:game` and `_ngcontent-c1`, are not ours to judge. */
const PLAIN_NAME = /^[a-z][\w-]*$/;

function lettersNotIn(word: string, other: string): number {
  return [...other].reduce((left, letter) => left.replace(letter, ''), word).length;
}

function likelyMeant(typed: string, known: string[]): string | undefined {
  const letters = (name: string): string => name.replace(/[-_]/g, '');
  const distanceTo = (name: string): number =>
    lettersNotIn(letters(typed), letters(name)) + lettersNotIn(letters(name), letters(typed));
  return known
    .filter((name) => name[0] === typed[0] && distanceTo(name) <= MAX_UNSHARED_LETTERS)
    .sort((first, second) => distanceTo(first) - distanceTo(second))[0];
}

/** Speaks only of those `unknown` attributes that were surely meant for us. HTML has no compiler to do it. */
export function complaintsAbout(unknown: string[], known: string[]): string[] {
  return unknown.flatMap((name) => {
    if (name === 'width' || name === 'height')
      return `${name} is not an attribute, and is ignored. Set it in CSS.`;
    const meant = PLAIN_NAME.test(name) && likelyMeant(name, known);
    return meant ? `${name} is not an attribute, and is ignored. Did you mean ${meant}?` : [];
  });
}
