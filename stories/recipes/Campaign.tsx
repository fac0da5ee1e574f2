import { useState } from 'react';
import { ScorpionRoundup } from 'react-coinop';
import './campaign/campaign.css';

const logo = new URL('./campaign/logo.svg', import.meta.url);

const sprites = {
  logo,
  scorpion: new URL('./campaign/can.svg', import.meta.url),
  golden: new URL('./campaign/golden-can.svg', import.meta.url),
  net: new URL('./campaign/claw.svg', import.meta.url),
  background: new URL('./campaign/factory.svg', import.meta.url),
};

const labels = {
  title: 'Catch the cans',
  goal: 'Grab the cans before they roll off the belts.',
  helpPointer: 'Click a can to grab it.',
  helpTouch: 'Tap a can to grab it.',
  helpGamepad: 'The left stick or d-pad moves the claw. A grabs, and Start pauses.',
  swing: 'Grab',
  caught: 'Cans',
  swarmBanner: 'Rush order!',
  escapeNotice: 'Dropped!',
  endEscaped: 'Too many cans were dropped.',
  announceGolden: 'Golden can grabbed. Lost: {lost}.',
};

const palette = { ground: '#0e8f8c', player: '#7fe0d4', hazard: '#ffd447', light: '#fff3b8' };

function Coupon({ cans, onAgain }: { cans: number; onAgain: () => void }) {
  const [email, setEmail] = useState('');
  const [isSent, setSent] = useState(false);
  const percent = cans >= 25 ? 20 : 10;
  return (
    <div className="fizz-card">
      <h2>
        You caught {cans} {cans === 1 ? 'can' : 'cans'}!
      </h2>
      {isSent ? (
        <p className="fizz-coupon" role="status">
          {percent}% off with <b>FIZZ{percent}</b>
        </p>
      ) : (
        // Send the address to your server here, and have the server pick the code.
        <form
          onSubmit={(event) => {
            event.preventDefault();
            setSent(true);
          }}
        >
          <label>
            Your email, for {percent}% off
            <input
              type="email"
              required
              value={email}
              onChange={(event) => setEmail(event.target.value)}
            />
          </label>
          <button className="fizz-button">Get my coupon</button>
        </form>
      )}
      <button className="fizz-link" onClick={onAgain}>
        Play again
      </button>
    </div>
  );
}

export function Campaign() {
  return (
    <ScorpionRoundup
      className="fizz"
      theme="light"
      difficulty="easy"
      roundSeconds={60}
      scoreToBeat={24}
      {...{ sprites, labels, palette }}
      sounds={{ music: new URL('./campaign/jingle.wav', import.meta.url) }}
      screens={{
        title: ({ start, best }) => (
          <div className="fizz-card">
            <img src={logo.href} alt="Fizzwick" />
            <h2>Catch the cans</h2>
            <p>{best ? `Your best is ${best}.` : 'You have one minute.'} Catch 25 for 20% off.</p>
            <button className="fizz-button" onClick={start}>
              Start the belts
            </button>
          </div>
        ),
        result: ({ score, restart }) => <Coupon cans={score} onAgain={restart} />,
      }}
    />
  );
}
