// The benchmark's players, in a process of their own. Each sends its requests in turn.
import { Agent, request } from 'node:http';

const AT_ONCE = 16;
const agent = new Agent({ keepAlive: true });

function post(port, body) {
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, method: 'POST', agent }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`Refused with ${response.statusCode}`));
      response.resume().on('end', resolve);
    })
      .on('error', reject)
      .end(body);
  });
}

process.on('message', async ({ port, players }) => {
  const start = performance.now();
  async function work() {
    while (players.length > 0) for (const body of players.pop()) await post(port, body);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  process.send(performance.now() - start);
});
