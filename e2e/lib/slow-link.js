import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';

/** A poor connection. The times are in milliseconds, and hold in each direction. */
export const SLOW_LINK = { delay: 300, jitter: 100 };

/**
 * Opens a relay on loopback that carries one connection to `port`, and closes with it. Each write
 * arrives after `delay`, plus up to `jitter`, and never before an earlier one.
 *
 * @param {number} port
 * @param {{delay?: number, jitter?: number, seed?: number}} link
 * @returns {Promise<number>} the relay's port
 */
export async function openSlowLink(port, { delay = 0, jitter = 0, seed = 1 }) {
  const random = seededRandom(seed);
  const latency = () => delay + jitter * random();
  const options = { noDelay: true, allowHalfOpen: true };
  const relay = createServer(options, (incoming) => {
    relay.close();
    const outgoing = connect({ ...options, host: '127.0.0.1', port });
    forward(incoming, outgoing, latency);
    forward(outgoing, incoming, latency);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  return relay.address().port;
}

function forward(from, to, latency) {
  let queue = Promise.resolve();
  const later = (deliver) => {
    queue = Promise.all([queue, pause(latency())]).then(deliver);
  };
  from.on('data', (bytes) => later(() => to.writable && to.write(bytes)));
  from.on('end', () => later(() => to.end()));
  from.on('error', () => later(() => to.destroySoon()));
}

/** Park and Miller's generator, of numbers between 0 and 1. */
function seededRandom(seed) {
  const MODULUS = 2 ** 31 - 1;
  let state = seed;
  return () => (state = (state * 48271) % MODULUS) / MODULUS;
}
