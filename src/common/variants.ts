/** A variant's `name=value` pairs. It names the same table whatever their order. */
export const pairsOf = (variant: string): string[] => variant.split(/\s*&\s*(?=\w+=)/).sort();

export const isSameVariant = (first: string, second: string): boolean =>
  pairsOf(first).join('&') === pairsOf(second).join('&');
