const TICK_MS = 50;

/** A cheat who has been put back this often is taken to have failed. */
const SETBACKS = 4;

/**
 * Moves in a straight line, whatever is in the way or missing underfoot, and starts again from
 * wherever the server puts the player. Ends when `won` gives something truthy, or in failure.
 *
 * @param {import('./client.js').Client} client
 * @param {import('vec3').Vec3} place
 * @param {number} pace in blocks a tick
 * @param {() => unknown} won
 */
export async function cheatTowards(client, place, pace, won) {
  const { bot } = client;
  const before = client.moves;
  bot.physicsEnabled = false;
  const timer = setInterval(() => {
    const way = place.minus(bot.entity.position);
    bot.entity.position.add(way.scaled(Math.min(1, pace / way.norm())));
    bot.entity.onGround = true;
  }, TICK_MS);
  try {
    await client.until(
      'the cheat to win or be stopped',
      async () => (await won()) || client.moves >= before + SETBACKS,
      { seconds: 60 },
    );
  } finally {
    clearInterval(timer);
    bot.physicsEnabled = true;
  }
}
