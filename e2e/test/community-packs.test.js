import assert from 'node:assert/strict';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { DUNGEON_WORLD } from '../lib/barrow.js';
import { assertSafeFooting } from '../lib/ground.js';
import { walkAway } from '../lib/walking.js';
import { shared, withoutSharedData } from '../lib/paths.js';
import { Server } from '../lib/server.js';

const STRUCTURES = {
  'kkmn-stronghold': 'example:plain_stronghold',
  'historic-stronghold': 'historic_stronghold:historic_stronghold',
};

async function install(dir) {
  const definitions = join(dir, 'datapacks', 'mine', 'data', 'mine', 'dungeons');
  await mkdir(definitions, { recursive: true });
  for (const [pack, from] of Object.entries(STRUCTURES)) {
    const copy = join(dir, 'datapacks', pack);
    await cp(join(shared, 'data', 'datapacks', pack), copy, { recursive: true });
    await writeFile(join(definitions, `${pack}.json`), JSON.stringify({ structure: { from } }));
  }
}

test(
  'a one-line definition turns a community pack into a dungeon that a client can walk in',
  { skip: withoutSharedData },
  async (context) => {
    const server = await Server.forTest(context, { ops: ['Rambler'], prepare: install });
    const client = await server.join('Rambler');

    for (const pack of Object.keys(STRUCTURES)) {
      await client.movedBy(() => client.bot.chat(`/dungeon enter mine:${pack}`));
      assert.equal(client.world, DUNGEON_WORLD);
      assertSafeFooting(client);

      await walkAway(client, 14);
      assert.equal(client.world, DUNGEON_WORLD);

      await client.movedBy(() => client.bot.chat('/dungeon leave'));
      assert.notEqual(client.world, DUNGEON_WORLD);
    }
  },
);
