import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DUNGEON_WORLD, enterBarrow, fightForOffer, offer, pick, wakeHall } from '../lib/barrow.js';
import { enemies } from '../lib/fists.js';
import { assertSafeFooting } from '../lib/ground.js';
import { Server } from '../lib/server.js';

const runOf = async (client) => (await client.command('/dungeon status', /run ([\da-f-]{36})/))[1];

test('a run goes on after kill -9 in mid-wave, and with an offer waiting', async (context) => {
  const server = await Server.forTest(context);
  let client = await server.join('Delver');
  const gateway = await enterBarrow(client);
  const run = await runOf(client);
  const crash = async () => {
    await server.kill();
    await server.launch();
    client = await server.join('Delver');
    assert.equal(client.world, DUNGEON_WORLD);
    assert.equal(await runOf(client), run);
  };

  await wakeHall(client);
  await client.chat.expect(/The dead stir/);
  await crash();
  assertSafeFooting(client);
  await client.equip('iron_sword');
  await client.until('the mobs that are owed', () => enemies(client).length === 2);

  await wakeHall(client);
  const choices = await fightForOffer(client);
  await crash();
  assert.deepEqual(await offer(client), choices);
  await pick(client, choices[0]);

  await client.command('/dungeon leave', /You have left The Barrow/);
  await client.until('the gateway', () => client.position.floored().equals(gateway));
  await server.command('dungeon sessions', /Runs: 0/);
});
