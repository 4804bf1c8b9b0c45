import assert from 'node:assert/strict';
import vec3 from 'vec3';
import { until } from './until.js';

/** An `rtp` section for scenarios about something else: it prepares few places, at little cost. */
export const SMALL_RTP_CONFIG = {
  cooldown: '0s',
  regions: { wild: { world: 'overworld', shape: { radius: 2048 }, cache: { hot: 2, cold: 4 } } },
};

/**
 * Teleports with `/rtp`, and waits for the confirmation and for the chunk under the player.
 *
 * @param {import('./client.js').Client} client
 * @returns {Promise<import('vec3').Vec3>} the block in which the server put the player's feet
 */
export async function randomTeleport(client, region = '') {
  let placed;
  const recordPosition = () => (placed = client.position);
  client.bot.on('forcedMove', recordPosition);
  try {
    const [, ...coordinates] = await client.command(
      `/rtp ${region}`.trim(),
      /^Teleported to (-?\d+), (-?\d+), (-?\d+)/,
    );
    const feet = vec3(coordinates.map(Number));
    assert.deepEqual(placed, feet.offset(0.5, 0, 0.5), 'The player is not where they were told');
    await client.until('the arrival chunk', () => client.bot.blockAt(feet));
    return feet;
  } finally {
    client.bot.off('forcedMove', recordPosition);
  }
}

/**
 * Waits until the teleport queues are idle and every loaded chunk has a ticket. Cached spots can
 * share chunks, so tests compare the number of tickets rather than the number of chunks.
 *
 * @param {import('./server.js').Server} server
 * @returns {Promise<number>} the tickets of the whole server
 */
export function ticketsWhenIdle(server) {
  const read = async () => {
    const since = server.log.mark();
    const own = await server.command('sojourn status', /holds (\d+) tickets on (\d+) chunks; (.*)/);
    const [, chunks, tickets] = server.log.find(/Loaded chunks: (\d+). Tickets: (\d+)/, since);
    const allTicketed = chunks - own[2] <= tickets - own[1];
    return own[3].includes('at rest') && allTicketed && Number(tickets);
  };
  return until('the loaded chunks to come to rest', read, { seconds: 90, everyMs: 250 });
}
