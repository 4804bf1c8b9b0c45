import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DUNGEON_WORLD, nearestBlock } from '../lib/barrow.js';
import { FINISH_BLOCK, writeCorridors } from '../lib/corridors.js';
import { walkTo } from '../lib/walking.js';
import { Server } from '../lib/server.js';

const gift = { type: 'reward', commands: ['give {player} cake'] };

// prettier-ignore
const CORRIDORS = {
  sprint: { scripts: [{ id: 'gift', trigger: 'player_entered', actions: [gift] }], side: [
    '.......',
    'E.....F',
    '######G',
  ] },
};

test('best times', async (t) => {
  const server = await Server.forTest(t, {
    ops: ['Ada'],
    prepare: (dir) => writeCorridors(dir, CORRIDORS),
  });
  const ada = await server.join('Ada');
  const gateway = ada.position.floored();
  await ada.command('/dungeon gateway place lane:sprint', /Placed a gateway/);

  /** Plays a run from the gateway, and returns the chat line with its time. */
  async function play(help) {
    const since = ada.chat.mark();
    const cakes = ada.stock.cake ?? 0;
    await ada.movedBy(() => server.command('tp Ada ~3 ~ ~', /Teleported/));
    await walkTo(ada, gateway, { unless: () => ada.world === DUNGEON_WORLD });
    await ada.until("the dungeon's own gift", () => ada.stock.cake > cakes);
    const finish = await ada.until('the finish', () => nearestBlock(ada, FINISH_BLOCK, 16));
    await help();
    await walkTo(ada, finish.offset(0, 1, 0), {
      range: 1,
      unless: () => ada.world !== DUNGEON_WORLD,
    });
    const time = await ada.chat.expect(/Cleared in/, { since });
    await ada.until('the way back', () => ada.world !== DUNGEON_WORLD);
    return time.input;
  }

  await t.test('a run in which staff teleport a member is not ranked', async () => {
    const teleport = () => ada.movedBy(() => ada.command('/tp ~ ~ ~', /Teleported/));
    assert.match(await play(teleport), /not ranked/);
  });

  await t.test('a run in which staff give a member an item is not ranked', async () => {
    assert.match(
      await play(() => server.command('give Ada mace', /Gave Ada 1 × mace/)),
      /not ranked/,
    );
  });

  await t.test("a run in which only a reward's command gives an item is ranked", async () => {
    assert.match(await play(() => {}), /number 1 in \/dungeon top/);
    assert.deepEqual(server.errors(), []);
  });
});
