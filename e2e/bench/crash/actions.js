// Actions shared by the crash benchmark's players.
import { setTimeout as pause } from 'node:timers/promises';
import { walkTo } from '../../lib/walking.js';

const TICK_MS = 50;

/** How often a check reads a player's state: a run or a delivery may still be in progress. */
const MAX_READS = 12;

export const ticks = (count) => pause(count * TICK_MS);

/** Connects a player, and passes every line of their chat to `onChat`. */
export async function connectPlayer(server, name, onChat = () => {}) {
  const client = server.connect(name);
  client.bot.on('messagestr', onChat);
  await client.until('a place in the world', () => client.moves > 0);
  return client;
}

/** Walks to a block, unless the server moves the player first, then lets the server catch up. */
export async function stepTo(client, feet) {
  client.assertConnected();
  const { moves } = client;
  await walkTo(client, feet, { unless: () => client.moves !== moves });
  await ticks(3);
}

/** Commits are saved in order, so once this command is confirmed, everything before it is saved. */
export const awaitSaved = (client) => client.command('/site posture stabilize', /^Your posture is/);

/** Calls `read` until `accepts` passes, at most `MAX_READS` times. Returns the last result. */
export async function readUntil(read, accepts) {
  let seen = await read();
  for (let reads = 1; reads < MAX_READS && !accepts(seen); reads++) {
    await ticks(6);
    seen = await read();
  }
  return seen;
}
