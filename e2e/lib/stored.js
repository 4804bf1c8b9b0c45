// The server folders that earlier versions have left, and what their players can see of them.
import { cp, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { nearest } from './barrow.js';
import { lift } from './sites.js';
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

export async function runOf(client) {
  return (await client.command('/dungeon status', /run ([\da-f-]{36})/))[1];
}

/** How many chunks teleport has not ruled out. */
export function openChunks(server) {
  const look = async () => Number((await server.command('rtp info', /(\d+) chunks to pick/))[1]);
  return until('the region to open', look, { everyMs: 250 });
}

/** Has the console put a player on the nearest block of a kind. */
export async function liftOnto(server, client, block) {
  const found = await client.until(`the ${block}`, () => nearest(client, block, 24));
  await lift(server, client, found.offset(0, 1, 0));
}
