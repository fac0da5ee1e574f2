import { dailySeed, Frogger } from 'react-coinop';

// Rendered for each request, so that the seed is today's and not the build's.
export const dynamic = 'force-dynamic';

export default function Home() {
  return (
    <main>
      <h1>Today’s crossing</h1>
      <Frogger seed={dailySeed()} />
    </main>
  );
}
