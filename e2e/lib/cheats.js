const TICK_MS = 50;

/** The cheat counts as failed after this many setbacks. */
const SETBACKS = 4;

/**
 * Moves in a straight line, whatever is in the way or missing underfoot, and starts again from
 * wherever the server puts the player. Ends when `won` is truthy, or after `SETBACKS` setbacks.
 *
 * @param {import('./client.js').Client} client
 * @param {import('vec3').Vec3} place
 * @param {number} speed in blocks a tick
 * @param {() => unknown} won
 */
export async function cheatTowards(client, place, speed, won) {
  const { bot } = client;
  const before = client.moves;
  bot.physicsEnabled = false;
  const timer = setInterval(() => {
    const remaining = place.minus(bot.entity.position);
    bot.entity.position.add(remaining.scaled(Math.min(1, speed / remaining.norm())));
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
