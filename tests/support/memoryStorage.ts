/** A storage whose contents a test can see, preset from values or from raw text. */
export function memoryStorage(contents: Record<string, unknown> = {}) {
  const items = new Map(
    Object.entries(contents).map(([key, value]) => [
      key,
      typeof value === 'string' ? value : JSON.stringify(value),
    ]),
  );
  return {
    items,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => void items.set(key, text),
    removeItem: (key: string) => void items.delete(key),
  };
}

export function entry(id: string, score: number, fields = {}) {
  const table = { difficulty: 'normal', variant: '', seed: null };
  const date = '2026-01-01T00:00:00.000Z';
  return { id, score, level: 1, name: '', date, ...table, assisted: false, ...fields };
}
