// Helpers for the server folders in `stored/`, each written by a released version.
import { cp, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { nearestBlock } from './barrow.js';
import { teleportTo } from './sites.js';
import { until } from './until.js';

export const STORED = join(import.meta.dirname, '..', 'stored');

/** The versions that have a folder, the oldest first. */
export async function storedVersions() {
  return (await readdir(STORED, { withFileTypes: true }))
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** The config and the datapacks. */
export const SETUP = ['sojourn.yml', 'datapacks'];

export function copy(names, from, to) {
  return Promise.all(
    names.map((name) => cp(join(from, name), join(to, name), { recursive: true })),
  );
}

export async function runIdOf(client) {
  return (await client.command('/dungeon status', /run ([\da-f-]{36})/))[1];
}

/** How many chunks random teleport can still pick from. */
export function candidateChunks(server) {
  const read = async () => Number((await server.command('rtp info', /(\d+) chunks to pick/))[1]);
  return until('the region to open', read, { everyMs: 250 });
}

/** Teleports a player onto the nearest block of a kind. */
export async function teleportOnto(server, client, block) {
  const found = await client.until(`the ${block}`, () => nearestBlock(client, block, 24));
  await teleportTo(server, client, found.offset(0, 1, 0));
}
