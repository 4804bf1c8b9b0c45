import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { DUNGEON_WORLD, enterBarrow } from '../lib/barrow.js';
import { Server } from '../lib/server.js';
import { heldAtRest, randomTeleport } from '../lib/teleport.js';
import { until } from '../lib/until.js';

test('kill -9 loses nothing that a player was told, and leaving frees their chunks', async (t) => {
  const server = await Server.forTest(t, { config: { rtp: { cooldown: '10m', price: 30 } } });
  let client = await server.join('Ada');
  const crashAndCompare = async () => {
    const before = { world: client.world, feet: client.position.floored(), items: client.items };
    await server.kill();
    await server.launch();
    const held = await heldAtRest(server);
    client = await server.join('Ada');
    await client.command('/balance', /You have 70 coins/);
    const after = { world: client.world, feet: client.position.floored(), items: client.items };
    assert.deepEqual(after, before);
    return held;
  };

  await server.command('give Ada diamond 5', /Gave/);
  await client.equip('diamond', 'off-hand');
  await randomTeleport(client);
  await crashAndCompare();
  await client.command('/rtp', /cooldown.* 9m/);

  await client.movedBy(() => client.command('/spawn', /You are home/));
  await enterBarrow(client);
  const [, run] = await client.command('/dungeon status', /run ([\da-f-]{36})/);
  const held = await crashAndCompare();
  assert.equal(client.world, DUNGEON_WORLD);
  await client.command('/dungeon status', new RegExp(run));
  await client.command('/spawn', /You are in a dungeon/);

  await client.movedBy(() => client.command('/dungeon leave', /You have left/));
  assert.ok((await heldAtRest(server)).otherChunks > held.otherChunks);
  await client.quit();
  await until(`the server to hold ${JSON.stringify(held)} again`, async () =>
    isDeepStrictEqual(await heldAtRest(server), held),
  );
});
