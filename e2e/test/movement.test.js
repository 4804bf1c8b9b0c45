import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DUNGEON_WORLD, nearest } from '../lib/barrow.js';
import { cheatTowards } from '../lib/cheats.js';
import { listenFor } from '../lib/deepvault.js';
import { FINISH, PRIZE, writeLanes } from '../lib/lanes.js';
import { walkTo } from '../lib/legs.js';
import { Server } from '../lib/server.js';
import { SLOW_LINK } from '../lib/slow-link.js';
import { NEARBY, randomTeleport } from '../lib/teleport.js';

/** In blocks a tick. */
const WALKING = 0.2;

const swift = { type: 'effect', effect: 'speed', level: 2, duration_ticks: 60 };

// prettier-ignore
const LANES = {
  wall: { side: [
    '...#.....',
    '...#.....',
    'E..#....F',
    '########G',
  ] },
  bars: { side: [
    '...|.....',
    '...|.....',
    'E..|....F',
    '########G',
  ] },
  gap: { side: [
    '...........',
    '...........',
    'E.........F',
    '##.......#G',
    '##.......##',
    '##.......##',
  ] },
  ledge: { side: [
    '.......',
    '......F',
    '...###G',
    '...####',
    'E..####',
    '#######',
  ] },
  race: { side: [
    '........................................',
    'E......................................F',
    '#######################################G',
  ] },
  course: { scripts: [{ id: 'swift', trigger: 'player_entered', actions: [swift] }], side: [
    '...................................',
    '...................................',
    '..........................H........',
    '..........................H###.....',
    '..........................H###.....',
    'E.........................H###....F',
    '###########.####~~~~##############G',
    '###########.#######################',
    '###########.#######################',
  ] },
};

/** Enters a dungeon, and gives the place on top of its nearest block of a kind. */
async function enter(client, dungeon, landmark) {
  await client.movedBy(() => client.bot.chat(`/dungeon enter ${dungeon}`));
  const block = await client.until(`the ${landmark}`, () => nearest(client, landmark, 200), {
    everyMs: 250,
  });
  return block.offset(0.5, 1, 0.5);
}

const home = (client) => client.until('the way back', () => client.world !== DUNGEON_WORLD);

test('movement', async (t) => {
  const server = await Server.forTest(t, {
    cheats: true,
    config: {
      server: { 'view-distance': 8 },
      rtp: NEARBY,
      access: { groups: { default: { permissions: ['sojourn.dungeon.admin'] } } },
    },
    prepare: (dir) => writeLanes(dir, LANES),
  });

  await t.test('on a slow link, a client that falls without chunks lands on its feet', async () => {
    const ada = await server.join('Ada', SLOW_LINK);
    for (let trip = 0; trip < 3; trip++) {
      const feet = await randomTeleport(ada);
      await ada.bot.waitForTicks(10);
      assert.deepEqual(ada.position.floored(), feet);
    }
    assert.deepEqual(server.setbacks(), []);
    await ada.quit();
  });

  await t.test('on a slow link, Speed, a jump, water, a ladder and a pearl are fair', async () => {
    const bob = await server.join('Bob', SLOW_LINK);
    const coins = await bob.balance();
    await server.command('give Bob ender_pearl', /Gave/);
    await bob.equip('ender_pearl');
    const finish = await enter(bob, 'lane:course', FINISH);
    await bob.bot.lookAt(bob.position.plus(finish.minus(bob.position).scaled(0.1)), true);
    await bob.bot.waitForTicks(2);
    await bob.movedBy(() => bob.bot.activateItem());
    await walkTo(bob, finish, { unless: listenFor(bob, /is complete/) });
    await home(bob);
    await bob.until('the prize', async () => (await bob.balance()) === coins + PRIZE);
    assert.deepEqual(server.setbacks(), []);
    await bob.quit();
  });

  const eve = await server.join('Eve');
  const coins = await eve.balance();
  const attempts = [
    ['through a wall', 'lane:wall', FINISH, [WALKING, 4]],
    ['through bars', 'lane:bars', FINISH, [WALKING]],
    ['over a gap', 'lane:gap', FINISH, [WALKING, 1]],
    ['up to a ledge', 'lane:ledge', FINISH, [WALKING]],
    ['too fast', 'lane:race', FINISH, [0.5, 4]],
    ["to the Deepvault's bell", 'sojourn:deepvault', 'bell', [WALKING, 4]],
  ];
  for (const [how, dungeon, landmark, paces] of attempts) {
    for (const pace of paces) {
      await t.test(`a cheat who goes ${how} at ${pace} blocks a tick wins nothing`, async () => {
        const finish = await enter(eve, dungeon, landmark);
        const won = listenFor(eve, /is complete|is cleared/);
        const ringOrWait = async () => {
          if (eve.position.distanceTo(finish) < 2) {
            await eve.bot.activateBlock(eve.bot.blockAt(finish.offset(0, -1, 0)));
          }
          return won();
        };
        try {
          await cheatTowards(eve, finish, pace, ringOrWait);
          assert.equal(won(), undefined);
          await eve.command('/dungeon status', /run [\da-f-]{36}/);
        } finally {
          eve.bot.chat('/dungeon leave');
          await home(eve);
          await eve.arrive();
        }
        assert.equal(await eve.balance(), coins);
      });
    }
  }

  await t.test('the log names the cheat', () => {
    assert.match(server.setbacks()[0], /Eve was put back: they moved through a block/);
  });
});
