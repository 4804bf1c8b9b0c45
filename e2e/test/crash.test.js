import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DUNGEON_WORLD, enterBarrow } from '../lib/barrow.js';
import { dropOne } from '../lib/keys.js';
import { Server } from '../lib/server.js';
import { randomTeleport, ticketsWhenIdle } from '../lib/teleport.js';
import { until } from '../lib/until.js';

const loadedChunks = async (server) =>
  Number((await server.command('sojourn status', /Loaded chunks: (\d+)/))[1]);

test('kill -9 loses nothing that was confirmed, and quitting unloads chunks', async (t) => {
  const server = await Server.forTest(t, { config: { rtp: { cooldown: '10m', price: 30 } } });
  let client = await server.join('Ada');
  const crashAndCompare = async () => {
    const before = { world: client.world, feet: client.position.floored(), items: client.items };
    await server.kill();
    await server.launch();
    await ticketsWhenIdle(server);
    const loaded = await loadedChunks(server);
    client = await server.join('Ada');
    await client.command('/balance', /You have 70 coins/);
    const after = { world: client.world, feet: client.position.floored(), items: client.items };
    assert.deepEqual(after, before);
    return loaded;
  };

  await server.command('give Ada diamond 5', /Gave/);
  await client.equip('diamond', 'off-hand');
  await randomTeleport(client);
  await crashAndCompare();
  await client.command('/rtp', /cooldown.* 9m/);

  await client.movedBy(() => client.command('/spawn', /You are home/));
  await enterBarrow(client);
  const [, run] = await client.command('/dungeon status', /run ([\da-f-]{36})/);
  const loaded = await crashAndCompare();
  assert.equal(client.world, DUNGEON_WORLD);
  await client.command('/dungeon status', new RegExp(run));
  await client.command('/spawn', /You are in a dungeon/);

  await client.movedBy(() => client.command('/dungeon leave', /You have left/));
  assert.ok((await loadedChunks(server)) > loaded);
  await client.quit();
  await until(`${loaded} loaded chunks again`, async () => (await loadedChunks(server)) === loaded);
});

test('items on the ground, the cursor or the crafting grid survive a quit and a kill', async (t) => {
  const [GRID, OUTSIDE] = [1, -999];
  const server = await Server.forTest(t);
  let ada = await server.join('Ada');
  await ada.until('the charm', () => ada.stock.heart_of_the_sea);
  const { stock } = ada;
  const pickUp = (material) =>
    ada.bot.clickWindow(ada.items.find((item) => item.material === material).slot, 0, 0);
  const fillGridAndCursor = async () => {
    await pickUp('brush');
    // Mineflayer goes on to wait for a crafting result, which never comes.
    ada.bot.clickWindow(GRID, 0, 0).catch(() => {});
    await pickUp('compass');
    await ada.command('/spawn', /You are home/);
  };
  const assertAllInInventory = async () => {
    ada = await server.join('Ada');
    await ada.command('/rewards', /No rewards/);
    assert.deepEqual(ada.stock, stock);
    assert.ok(ada.items.every(({ slot }) => slot !== GRID));
  };

  await fillGridAndCursor();
  await ada.quit();
  await assertAllInInventory();

  await pickUp('heart_of_the_sea');
  await ada.bot.clickWindow(OUTSIDE, 0, 0);
  await ada.equip('bread');
  dropOne(ada);
  await ada.until('the bread to fall', () => ada.stock.bread === stock.bread - 1);
  await fillGridAndCursor();
  await server.kill();
  await server.launch();
  await assertAllInInventory();
  assert.ok(ada.chat.find(/You received 1 × bread/));
  assert.ok(ada.items.some(({ name }) => name === "Surveyor's Charm"));
});
