import { Frogger } from 'react-coinop';

export function Challenge() {
  // On a server-rendered page, take these from your router instead.
  const query = new URLSearchParams(location.search);
  const beat = query.get('beat');
  return (
    <Frogger
      difficulty="normal"
      seed={query.get('seed') ?? undefined}
      scoreToBeat={beat ? Number(beat) : undefined}
      share={({ seed, score }) => {
        const url = new URL(location.href);
        url.searchParams.set('seed', seed);
        url.searchParams.set('beat', `${score}`);
        return { text: `I scored ${score} on this road. Can you beat it?`, url };
      }}
    />
  );
}
