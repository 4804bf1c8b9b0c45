// Plays each journey against a throw-away server, as an ordinary player, and says what it sees.
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { journeys } from './journeys/index.js';
import { Server } from './lib/server.js';
import { SLOW_LINK } from './lib/slow-link.js';

const { values } = parseArgs({
  options: { world: { type: 'string' }, 'slow-link': { type: 'boolean' } },
});
const link = values['slow-link'] ? SLOW_LINK : {};
const started = Date.now();
const elapsed = () => `${((Date.now() - started) / 1000).toFixed(0).padStart(3)} s`;

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

let server;
try {
  console.log(`Starting a server on ${values.world ?? 'the generated world'}`);
  if (link.delay)
    console.log(`Clients are ${link.delay} ms from it, and up to ${link.jitter} more.`);
  server = await Server.start({
    world: values.world,
    prepare: (dir) => Promise.all(journeys.map((journey) => journey.prepare?.(dir))),
  });
  for (const { title, player, play } of journeys) {
    console.log(`\n${title}`);
    const client = await server.join(player, link);
    await play({ client, server, say: (line) => console.log(`${elapsed()}  ${line}`) });
    await client.quit();
    assert.deepEqual(server.setbacks(), [], 'An honest client was put back');
  }
  assert.equal(await server.stop(), 0, 'The server did not stop cleanly');
  assert.deepEqual(server.errors(), [], 'The server logged errors');
  console.log(`\nThe tour passed in ${elapsed().trim()}.`);
} catch (error) {
  console.log(`\nThe tour failed: ${error.message}`);
  if (server)
    console.error(`The end of the server's log:\n${server.log.lines.slice(-25).join('\n')}`);
  process.exitCode = 1;
} finally {
  await server?.dispose().catch(({ message }) => console.error(message));
}
