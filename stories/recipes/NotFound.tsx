import type { CSSProperties } from 'react';
import { Jogger } from 'react-coinop';

const brand = {
  '--coinop-accent': '#ffb703',
  '--coinop-surface': '#023047',
  '--coinop-text': '#f1faff',
  '--coinop-radius': '20px',
  padding: 24,
  borderRadius: 28,
  background: '#01202f',
  color: '#f1faff',
  textAlign: 'center',
} as CSSProperties;

export function NotFound() {
  return (
    <main style={brand}>
      <h1 style={{ margin: 0 }}>404: this page ran off</h1>
      <p>Chase it, or go back the way you came.</p>
      <Jogger
        demo
        theme="dark"
        difficulty="easy"
        defaultMuted
        labels={{ title: 'Chase the page', play: 'Run' }}
        palette={{ player: '#ffb703' }}
        features={{ share: false }}
      />
    </main>
  );
}
