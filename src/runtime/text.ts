/** Fills in a label, or writes a bare number, in the page's language. */
export type Text<Label = string> = (
  label: Label | number,
  values?: Record<string, string | number | undefined>,
) => string;

const numberFormats = new Map<string, Intl.NumberFormat>();

function numberFormat(language: string): Intl.NumberFormat {
  let format = numberFormats.get(language);
  if (!format) {
    try {
      format = new Intl.NumberFormat(language);
    } catch {
      // The page has no `lang`, or a malformed one.
      format = new Intl.NumberFormat();
    }
    numberFormats.set(language, format);
  }
  return format;
}

export function createText(labels: Record<string, string>, language: string): Text {
  return function text(label, values = {}): string {
    if (typeof label === 'number') return numberFormat(language).format(label);
    return (labels[label] ?? '').replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = values[name];
      if (typeof value === 'number') return text(value);
      return typeof value === 'string' ? value : placeholder;
    });
  };
}
