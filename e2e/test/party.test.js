import assert from 'node:assert/strict';
import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { DUNGEON_WORLD, nearestBlock } from '../lib/barrow.js';
import { walkTo } from '../lib/walking.js';
import { Server } from '../lib/server.js';

const PACK = join(import.meta.dirname, 'packs', 'show');
const TRIAL = {
  admission: 'party',
  structure: { start_pool: 'show:hall' },
  requirements: { min_players: 2, cost: 5 },
  max_runs: 1,
  lives: 2,
  kit: [{ item: 'golden_axe' }, { item: 'golden_boots' }],
  scripts: [
    {
      id: 'open',
      trigger: 'session_started',
      actions: [{ type: 'unlock_gate', marker: 'door' }],
    },
    { id: 'ambush', actions: [{ type: 'reward', items: [{ item: 'emerald' }] }] },
    { id: 'finish', actions: [{ type: 'complete', completion_delay_ticks: 20 }] },
  ],
};

const slots = (client) =>
  client.bot.inventory.slots.flatMap((item) =>
    item ? [`${item.slot}: ${item.count} ${item.name}`] : [],
  );
const carries = (client, expected) =>
  client.until(`${expected}`, () => `${slots(client)}` === `${expected}`);

test('a party pays, plays with a kit through kill -9, and gets its own items back', async (context) => {
  let file;
  const server = await Server.forTest(context, {
    ops: ['Ada'],
    prepare: async (dir) => {
      await cp(PACK, join(dir, 'datapacks', 'show'), { recursive: true });
      file = join(dir, 'datapacks', 'show', 'data', 'show', 'dungeons', 'trial.json');
      await writeFile(file, JSON.stringify(TRIAL));
    },
  });
  let ada = await server.join('Ada');
  let bo = await server.join('Bo');
  await bo.until('the starter kit', () => slots(bo).length > 0);
  for (const name of ['Ada', 'Bo']) await server.command(`coins ${name} 5`, /now has/);
  const before = { slots: slots(bo), coins: await bo.balance() };
  const kit = ['8: 1 golden_boots', '36: 1 golden_axe'];

  await ada.command('/party invite Bo', /You invited/);
  await bo.command('/party accept', /joined the party/);
  const gateway = ada.position.floored();
  await ada.command('/dungeon gateway place show:trial', /Placed a gateway/);
  await ada.movedBy(() => server.command(`tp Ada ~3 ~ ~`, /Teleported/));
  await walkTo(ada, gateway);
  await bo.chat.expect(/Ada is ready for trial/);
  await bo.command('/dungeon ready', /You paid 5 coins/);
  await carries(bo, kit);

  await writeFile(file, '{"lives": "many"}');
  await server.command('sojourn reload', /The reload failed/);
  await bo.command('/dungeon status', /Members: Ada, Bo/);
  await writeFile(file, JSON.stringify(TRIAL));

  await server.kill();
  await server.launch();
  ada = await server.join('Ada');
  bo = await server.join('Bo');
  await carries(bo, kit);
  await bo.command('/dungeon status', /Lives: 2/);
  // A wider search of the void can stall a client for so long that it is timed out.
  const above = async (block) =>
    (await ada.until(block, () => nearestBlock(ada, block, 16))).offset(0, 1, 0);
  await walkTo(ada, await above('lodestone'));
  await carries(bo, [...kit, '37: 1 emerald']);
  await walkTo(ada, await above('gold_block'), {
    range: 1,
    unless: () => ada.world !== DUNGEON_WORLD,
  });
  await bo.chat.expect(/number 1 in \/dungeon top/);

  await bo.until('her own things', () => before.slots.every((slot) => slots(bo).includes(slot)));
  const gained = () => `${slots(bo).filter((slot) => !before.slots.includes(slot))}`;
  await bo.until('what she found', gained);
  assert.match(gained(), /^\d+: 1 emerald$/);
  assert.equal(await bo.balance(), before.coins - 5);
  await bo.command('/dungeon top', /1\. .* Ada, Bo/);
  assert.deepEqual(server.errors(), []);
});
