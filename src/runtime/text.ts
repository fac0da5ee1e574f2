/** Fills in a label, or writes a bare number with `values` as its format, in the page's language. */
export type Text<Label = string> = (
  label: Label | number,
  values?: Record<string, string | number | boolean | undefined>,
  /** For labels whose defaults are not loaded with the game. */
  defaults?: Record<string, string>,
) => string;

const numberFormats = new Map<string, Intl.NumberFormat>();

function numberFormat(language: string, options: object): Intl.NumberFormat {
  const key = JSON.stringify([language, options]);
  let format = numberFormats.get(key);
  if (!format) {
    try {
      format = new Intl.NumberFormat(language, options);
    } catch {
      // The page has no `lang`, or a malformed one.
      format = new Intl.NumberFormat(undefined, options);
    }
    numberFormats.set(key, format);
  }
  return format;
}

export function createText(labels: Record<string, string | undefined>, language: string): Text {
  const text: Text = (label, values = {}, defaults) => {
    if (typeof label === 'number') return numberFormat(language, values).format(label);
    return (labels[label] ?? defaults?.[label] ?? '').replace(
      /\{(\w+)\}/g,
      (placeholder, name: string) => {
        const value = values[name];
        if (typeof value === 'number') return text(value);
        return typeof value === 'string' ? value : placeholder;
      },
    );
  };
  return text;
}
