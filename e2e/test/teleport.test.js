import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { assertSafeFooting } from '../lib/ground.js';
import { shared, sharedWorld, withoutSharedData } from '../lib/paths.js';
import { Server } from '../lib/server.js';
import { randomTeleport, ticketsWhenIdle } from '../lib/teleport.js';

const TELEPORTS = 100;

/** Keeps a client under the server's limit of 20 commands a second. */
const COMMAND_GAP_MS = 60;

/** Where each world keeps the files of each teleport region. */
const WORLDS = {
  'mc-1.21.3-survival': { wild: 'region' },
  'paper-1.21.8-snowy': { wild: 'region' },
  'paper-1.20-server': {
    wild: 'world/region',
    nether: 'world_nether/DIM-1/region',
    end: 'world_the_end/DIM1/region',
  },
  'paper-1.20.4-plains': { wild: 'region' },
  'mc-1.18.1-gomc': { wild: 'region' },
  'lz4-pumpkin-1.21.9': { wild: 'region' },
};

const DIMENSIONS = { wild: 'overworld', nether: 'the_nether', end: 'the_end' };

// A client spends most of a teleport waiting, so two worlds take little longer than one.
describe(
  `${TELEPORTS} teleports in each dimension are safe, and change no file`,
  { concurrency: 2 },
  () => {
    for (const [name, regions] of Object.entries(WORLDS)) {
      test(name, { skip: withoutSharedData }, (t) => checkWorld(t, name, regions));
    }
  },
);

async function checkWorld(t, name, regions) {
  const world = sharedWorld(name);
  const files = await digests(world);
  const config = { server: { 'view-distance': 2 }, rtp: { cooldown: '0s' } };
  const server = await Server.forTest(t, { world, config });
  const tickets = await ticketsWhenIdle(server);
  const client = await server.join('Wanderer');

  for (const [region, folder] of Object.entries(regions)) {
    const landings = await teleportRepeatedly(client, region);
    assert.equal(client.world, `minecraft:${DIMENSIONS[region]}`);
    assert.ok(new Set(landings.map(String)).size > TELEPORTS * 0.9, 'Landings repeat');
    const spots = join(server.dir, `${region}.csv`);
    await writeFile(spots, ['x,y,z', ...landings.map((at) => at.toArray())].join('\n'));
    await checkSpots(join(world, folder), spots, region === 'nether' ? ['--roofed'] : []);
  }

  await client.quit();
  assert.equal(await ticketsWhenIdle(server), tickets);
  assert.equal(await server.stop(), 0);
  assert.deepEqual(await digests(world), files);
}

async function teleportRepeatedly(client, region) {
  const landings = [];
  while (landings.length < TELEPORTS) {
    const [feet] = await Promise.all([randomTeleport(client, region), pause(COMMAND_GAP_MS)]);
    assertSafeFooting(client);
    landings.push(feet);
  }
  assert.equal(client.bot.health, 20);
  return landings;
}

/** Runs the independent `check-spots` tool, which checks the landings against the region files. */
async function checkSpots(folder, spots, flags) {
  const checker = join(shared, 'tools', 'check-spots');
  const { stdout } = await promisify(execFile)(checker, [
    folder,
    spots,
    '--sample',
    ...flags,
  ]).catch((refusal) => assert.fail(`${refusal.stdout}${refusal.message}`));
  assert.match(stdout, new RegExp(`^${TELEPORTS} spots, 0 unsafe`, 'm'));
}

/** A digest of each file under a folder, by path. */
async function digests(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((f) => join(f.parentPath, f.name));
  const digest = async (path) => [
    path,
    createHash('sha256')
      .update(await readFile(path))
      .digest('hex'),
  ];
  return Object.fromEntries(await Promise.all(paths.map(digest)));
}
