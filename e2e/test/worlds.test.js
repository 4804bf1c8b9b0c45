import assert from 'node:assert/strict';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import vec3 from 'vec3';
import { writeLevel, writeRegion } from '../lib/anvil.js';
import { tempDir } from '../lib/files.js';
import { Server } from '../lib/server.js';
import { randomTeleport } from '../lib/teleport.js';

const SALT_FLAT = 'highlands:salt_flat';
const ASH_FIELD = 'highlands:ash_field';

const PLATEAU = { x: 0, z: 0, ground: 400 };
const SALT = { x: 1, z: 0, ground: 64, block: 'sulfur', biome: SALT_FLAT };
const UPGRADED = { x: 2, z: 0, ground: 80, biome: 'minecraft:desert', upgraded: true };
const PAST_THE_BORDER = [3, 4, 5, 6].map((x) => ({ x, z: 0, ground: 64 }));

/** A pack that defines the salt flat. No pack defines the ash field. */
async function writePack(world) {
  const pack = join(world, 'datapacks', 'highlands');
  const biomes = join(pack, 'data', 'highlands', 'worldgen', 'biome');
  await mkdir(biomes, { recursive: true });
  await writeFile(join(pack, 'pack.mcmeta'), '{"pack": {"pack_format": 81, "description": ""}}');
  await writeFile(join(biomes, 'salt_flat.json'), '{"temperature": 2, "effects": {}}');
}

test('an imported world with unusual height, biomes and chunks', async (t) => {
  const world = await tempDir(t);
  await writeRegion(world, [PLATEAU, SALT, UPGRADED, ...PAST_THE_BORDER]);
  await writeRegion(join(world, 'DIM-1'), [{ x: 0, z: 0, ground: 48, biome: ASH_FIELD }]);
  await writeLevel(world, { spawn: vec3(8, 400, 8), border: { x: 24, z: 8, size: 48 } });
  await writePack(world);
  const regions = {
    wild: {},
    salt: { biomes: { allow: [SALT_FLAT] } },
    ash: { world: 'the_nether', biomes: { allow: [ASH_FIELD] } },
  };
  const server = await Server.forTest(t, { world, config: { rtp: { cooldown: '0s', regions } } });
  let ada = await server.join('Ada');

  const assertStandsOn = async ({ x, ground }) => {
    await ada.bot.waitForTicks(5);
    assert.deepEqual([ada.position.x >> 4, ada.position.y], [x, ground]);
    assert.equal(ada.bot.health, 20);
  };

  await t.test('a new player stands on land above y=319', () => assertStandsOn(PLATEAU));

  await t.test(
    "a datapack's biome is reached by its id, on blocks of a newer version",
    async () => {
      for (const region of ['salt', `wild biome ${SALT_FLAT}`]) {
        await randomTeleport(ada, region);
        await assertStandsOn(SALT);
      }
    },
  );

  await t.test('a Nether biome that no pack defines is reached by its id', async () => {
    await ada.movedBy(() => ada.command('/rtp ash', /^Teleported to \d+, 48,/));
    await ada.movedBy(() => ada.command('/spawn', /You are home/));
  });

  await t.test('a chunk upgraded from 1.17 can be a destination', async () => {
    await randomTeleport(ada, 'wild biome desert');
    await assertStandsOn(UPGRADED);
  });

  await t.test('plains are found neither in another biome nor past the border', async () => {
    for (let attempt = 0; attempt < 6; attempt++) {
      await randomTeleport(ada, 'wild biome plains');
      await assertStandsOn(PLATEAU);
    }
  });

  await t.test(
    'when the spawn chunk and level.dat are gone, players move to safe ground and keep their data',
    async () => {
      await server.command('coins Ada 23', /Ada/);
      await server.stop();
      await writeRegion(world, [SALT]);
      await rm(join(world, 'level.dat'));
      await server.launch();

      ada = await server.join('Ada');

      await ada.chat.expect(/moved to safe ground/);
      await assertStandsOn(SALT);
      assert.equal(await ada.balance(), 123);
    },
  );
});
