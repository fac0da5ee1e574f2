import { Game2048 } from 'react-coinop';

/** From 2 up, two sizes of tile to a colour. */
const SQUARES = ['🟦', '🟩', '🟨', '🟧', '🟥', '🟪'];

function squareFor(tile: number) {
  return tile ? (SQUARES[Math.floor((Math.log2(tile) - 1) / 2)] ?? '⬛') : '⬜';
}

export function Daily2048() {
  return (
    <Game2048
      daily={{ timeZone: 'Europe/Berlin' }}
      difficulty="normal"
      undo={false}
      features={{ hint: false }}
      labels={{ goal: 'One board a day, the same for everyone.' }}
      share={({ seed, score, streak, board }) => ({
        text: [
          `Daily 2048, ${seed}`,
          `${score} points · 🔥 ${streak}`,
          ...board.map((row) => row.map(squareFor).join('')),
        ].join('\n'),
      })}
    />
  );
}
