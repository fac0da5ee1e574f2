import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Arcade } from 'react-coinop';
import { Snake } from './Snake';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <main style={{ display: 'grid', gap: 24, maxWidth: 560, margin: 'auto' }}>
      <Snake onGameOver={({ stats }) => console.log(`${stats.apples} apples`)} />
      <Arcade games={[Snake, 'frogger', '2048']} gameProps={{ snake: { size: 10 } }} />
    </main>
  </StrictMode>,
);
