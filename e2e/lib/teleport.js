import assert from 'node:assert/strict';
import vec3 from 'vec3';
import { until } from './until.js';

/**
 * Teleports with `/rtp`, and waits for the confirmation and for the chunk under the player.
 *
 * @param {import('./client.js').Client} client
 * @returns {Promise<import('vec3').Vec3>} the block in which the server put the player's feet
 */
export async function randomTeleport(client, region = '') {
  let placed;
  const note = () => (placed = client.position);
  client.bot.on('forcedMove', note);
  try {
    const [, ...told] = await client.command(
      `/rtp ${region}`.trim(),
      /^Teleported to (-?\d+), (-?\d+), (-?\d+)/,
    );
    const feet = vec3(told.map(Number));
    assert.deepEqual(placed, feet.offset(0.5, 0, 0.5), 'The player is not where they were told');
    await client.until('the arrival chunk', () => client.bot.blockAt(feet));
    return feet;
  } finally {
    client.bot.off('forcedMove', note);
  }
}

/**
 * Waits until teleport's queues are at rest, and counts what the server holds. Queued spots overlap
 * by chance, so the chunks under them are left out of the count; their tickets are not.
 *
 * @param {import('./server.js').Server} server
 * @returns {Promise<{tickets: number, otherChunks: number}>}
 */
export function heldAtRest(server) {
  const look = async () => {
    const since = server.log.mark();
    const [, own, state] = await server.command(
      'sojourn status',
      /tickets on (\d+) loaded chunks; (.*)/,
    );
    const [, chunks, tickets] = server.log.find(/Loaded chunks: (\d+). Tickets: (\d+)/, since);
    return state.includes('at rest') && { tickets: Number(tickets), otherChunks: chunks - own };
  };
  return until("teleport's queues to fill", look, { seconds: 90, everyMs: 250 });
}
