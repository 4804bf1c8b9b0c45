// What all the roles do. They share the server's cores, so none of them simulates physics.
import { setTimeout as pause } from 'node:timers/promises';

const TICK_MS = 50;

/** How often an audit looks before it gives up: a run or a delivery may be moving on as it does. */
const LOOKS = 12;

export const ticks = (count) => pause(count * TICK_MS);

/** Connects a player, who hears every line of chat through `hear`. */
export async function arrive(server, name, hear = () => {}) {
  const client = server.connect(name);
  client.bot.once('login', () => (client.bot.physicsEnabled = false));
  client.bot.on('messagestr', hear);
  await client.until('a place in the world', () => client.moves > 0);
  return client;
}

/** Strides to the middle of a block, and waits until the server has heard. */
export async function stepTo(client, feet) {
  client.assertConnected();
  client.bot.entity.position = feet.floored().offset(0.5, 0, 0.5);
  client.bot.entity.onGround = true;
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
