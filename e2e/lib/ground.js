import assert from 'node:assert/strict';

const UNSAFE_BLOCK =
  /lava|water|fire|powder_snow|magma|cactus|berry|wither_rose|dripstone|cobweb|portal/;

/**
 * Asserts, from the blocks that the client was sent, that the player stands somewhere safe.
 *
 * @returns {import('prismarine-block').Block} the floor
 */
export function assertSafeFooting(client) {
  const [floor, feet, head] = [-1, 0, 1].map((dy) =>
    client.bot.blockAt(client.position.offset(0, dy + 0.01, 0)),
  );
  const where = `at ${feet.position}`;
  assert.equal(floor.boundingBox, 'block', `The floor ${where} is ${floor.name}`);
  assert.doesNotMatch(floor.name, /_leaves$|_log$/, `The floor ${where} is ${floor.name}`);
  for (const block of [feet, head]) {
    assert.ok(block.boundingBox === 'empty' || block.name === 'snow', `In ${block.name} ${where}`);
  }
  for (const block of [floor, feet, head]) {
    assert.ok(
      block.name === 'firefly_bush' || !UNSAFE_BLOCK.test(block.name),
      `${block.name} ${where}`,
    );
  }
  return floor;
}

/** A block of air near the player with nothing but air above it, if there is one. */
export function underOpenSky(client) {
  const { bot } = client;
  const top = bot.game.minY + bot.game.height;
  const isOpen = (start) => {
    for (let place = start; place.y < top; place = place.offset(0, 1, 0)) {
      if (bot.blockAt(place)?.name !== 'air') return false;
    }
    return true;
  };
  const steps = [0, 2, -2, 5, -5, 9, -9, 14, -14];
  return steps
    .flatMap((x) => steps.map((z) => client.position.floored().offset(x, 1, z)))
    .find(isOpen);
}
