import { follow } from './walking.js';

const REACH = 3;

/** A sword does its full damage this long after the last swing. */
const SWING_MS = 650;

/** The living hostile mobs that a client can see, the nearest first. */
export function enemies(client, within = 32) {
  const distance = (entity) => entity.position.distanceTo(client.position);
  return Object.values(client.bot.entities)
    .filter((entity) => entity.kind === 'Hostile mobs' && !isDying(entity))
    .filter((entity) => distance(entity) <= within)
    .sort((one, other) => distance(one) - distance(other));
}

/**
 * Chases and attacks every enemy in sight with the held item, until `done` is truthy.
 *
 * @param {import('./client.js').Client} client
 * @param {() => unknown} done
 */
export async function fight(client, done, { within = 32, seconds = 90 } = {}) {
  const deadline = Date.now() + seconds * 1000;
  const timeLeft = () => ({ seconds: Math.max(0, Math.ceil((deadline - Date.now()) / 1000)) });
  const nearest = () => enemies(client, within)[0];
  const swing = createAttacker(client);
  while (!done()) {
    await client.until('an enemy, or the end of the fight', () => done() || nearest(), timeLeft());
    const target = nearest();
    if (target) {
      await follow(client, target, 2, () =>
        client.until(
          `the ${target.name} to fall`,
          async () => done() || nearest() !== target || (await swing()),
          timeLeft(),
        ),
      );
    }
  }
}

/** Returns a function that attacks the nearest enemy, if it is in reach and the sword is ready. */
export function createAttacker(client) {
  let readyAt = 0;
  return async () => {
    const [target] = enemies(client, REACH);
    if (target && Date.now() >= readyAt) {
      readyAt = Date.now() + SWING_MS;
      await client.bot.lookAt(target.position.offset(0, target.height * 0.8, 0), true);
      client.bot.attack(target);
    }
  };
}

function isDying(entity) {
  const HEALTH = 9;
  return entity.metadata[HEALTH] === 0;
}
