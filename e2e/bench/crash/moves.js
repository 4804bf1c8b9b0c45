// What all the roles do.
import { setTimeout as pause } from 'node:timers/promises';
import { walkTo } from '../../lib/legs.js';

const TICK_MS = 50;

/** How often an audit looks before it gives up: a run or a delivery may be moving on as it does. */
const LOOKS = 12;

export const ticks = (count) => pause(count * TICK_MS);

/** Connects a player, who hears every line of chat through `hear`. */
export async function arrive(server, name, hear = () => {}) {
  const client = server.connect(name);
  client.bot.on('messagestr', hear);
  await client.until('a place in the world', () => client.moves > 0);
  return client;
}

/** Walks to a block, unless the server moves the player first, and waits until it has heard. */
export async function stepTo(client, feet) {
  client.assertConnected();
  const { moves } = client;
  await walkTo(client, feet, { unless: () => client.moves !== moves });
  await ticks(3);
}

/** Commits are durable in order, so once this one is announced all that the player has seen is. */
export const barrier = (client) => client.command('/site posture stabilize', /^Your posture is/);

/** Gives the first look that `accepts` takes, or else the last. */
export async function lookUntil(look, accepts) {
  let seen = await look();
  for (let looks = 1; looks < LOOKS && !accepts(seen); looks++) {
    await ticks(6);
    seen = await look();
  }
  return seen;
}
