import assert from 'node:assert/strict';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { DUNGEON_WORLD, nearestBlock, offerChoices, pickPowerup } from '../lib/barrow.js';
import { enemies, createAttacker } from '../lib/combat.js';
import { checkGallery } from '../lib/gallery.js';
import { walkTo } from '../lib/walking.js';
import { Screen } from '../lib/screen.js';
import { Server } from '../lib/server.js';

const PACK = join(import.meta.dirname, 'packs', 'show');

/** The chance that this many runs miss one of the four rotations is about 1 in 100 million. */
const MAX_RUNS = 70;

test('a run is shown to unmodified clients, in English and in Chinese', async (context) => {
  const server = await Server.forTest(context, {
    ops: ['Ada'],
    prepare: (dir) => cp(PACK, join(dir, 'datapacks', 'show'), { recursive: true }),
  });
  const ada = await server.join('Ada');
  const bo = await server.join('Bo', { locale: 'zh_cn' });
  const english = new Screen(ada);
  const chinese = new Screen(bo);
  const find = (block) => nearestBlock(ada, block, 16);
  const barOf = (client, pattern) =>
    client.until(`a boss bar with ${pattern}`, () =>
      client.bossBars.some(({ title }) => pattern.test(title)),
    );
  const portal = (colour, particle, label) =>
    ada.until(
      `a ${colour} portal`,
      () =>
        english.displays(`${colour}_stained_glass`).length >= 2 &&
        english.particles.has(particle) &&
        english.labels.some((text) => label.test(text)),
    );
  const expectWolfNearby = () =>
    ada.until(
      'one wolf near its owner',
      () => english.wolves.length === 1 && english.wolves[0].position.distanceTo(ada.position) < 5,
    );

  await context.test('a gateway takes a player in, and her wolf after her', async () => {
    await ada.command('/companion call', /Ada's wolf follows you/);
    await expectWolfNearby();
    const gateway = ada.position.floored();
    await ada.command('/dungeon gateway place show:hall', /Placed a gateway/);
    await portal('purple', 'reverse_portal', /Stand here to enter/);
    await bo.until('a label in Chinese', () =>
      chinese.labels.some((text) => /站在此处/.test(text)),
    );

    for (const client of [ada, bo]) {
      await client.movedBy(() =>
        server.command(
          `tp ${client.bot.username} ${gateway.x + 3} ${gateway.y} ${gateway.z}`,
          /Teleported/,
        ),
      );
    }
    await Promise.all(
      [ada, bo].map((client) =>
        walkTo(client, gateway, { unless: () => client.world === DUNGEON_WORLD }),
      ),
    );
    await ada.chat.expect(/You enter hall/);
    await ada.until('the dungeon', () => ada.world === DUNGEON_WORLD && find('lodestone'));
    await expectWolfNearby();
    await portal('lime', 'happy_villager', /Way out/);
  });

  await context.test('the countdown, the party and a powerup show', async () => {
    await barOf(ada, /^hall - [45]:\d\d$/);
    await english.sidebarLine(/^Bo ❤ 10$/);
    await chinese.sidebarLine(/^队伍$/);

    await pickPowerup(ada, (await offerChoices(ada))[0]);
    await english.sidebarLine(/^Grave Burst 1\/3$/);
    assert.equal((await offerChoices(bo))[0].name, '尸爆 1/3');
    bo.bot.closeWindow(bo.bot.currentWindow);
    await bo.chat.expect(/\/dungeon powerup/);
    await chinese.sidebarLine(/^待选择/);
  });

  await context.test(
    'Grave Burst clears a wave with one kill, and gate blocks glow before they vanish',
    async () => {
      const cell = find('iron_bars');
      await ada.equip('iron_sword');
      await walkTo(ada, find('lodestone').offset(0, 1, 0), { range: 1 });
      await english.sidebarLine(/^Wave 1\/1: 2 left$/);
      await chinese.sidebarLine(/^第 1\/1 波：剩余 2$/);
      await ada.until('both zombies in reach', () => enemies(ada, 2).length === 2);
      await createAttacker(ada)();

      const glows = () =>
        english.displays('light_blue_stained_glass').some((at) => at.floored().equals(cell));
      await ada.until('the cell to glow', glows);
      assert.equal(ada.bot.blockAt(cell).name, 'iron_bars');
      await ada.until('the cell to go', () => ada.bot.blockAt(cell).name === 'air' && !glows());
      await ada.until('the gate to be open', () => !find('iron_bars'), { everyMs: 250 });
    },
  );

  await context.test('the extraction takes over the boss bar, and ends in a toast', async () => {
    if (ada.bot.currentWindow) ada.bot.closeWindow(ada.bot.currentWindow);
    await walkTo(ada, find('gold_block').offset(0, 1, 0), { range: 1 });
    await barOf(ada, /^Extraction in 0:0\d$/);
    await barOf(bo, /撤离/);
    assert.equal(ada.bossBars.length, 1);

    await bo.until('the toasts', () => english.toasts.length > 0 && chinese.toasts.length > 0);
    assert.deepEqual([english.toasts, chinese.toasts], [['Completed hall'], ['通关hall']]);
    await ada.until(
      'a bare screen outside',
      () => ada.world !== DUNGEON_WORLD && english.sidebar.length + ada.bossBars.length === 0,
    );
    await ada.arrive();
    await expectWolfNearby();
  });

  await context.test('a portal that cannot be used is red', async () => {
    await ada.command('/dungeon enter show:sealed', /You enter sealed/);
    await portal('red', 'large_smoke', /Sealed/);
    await bo.until('the wolf to have left with her', () => chinese.wolves.length === 0);
  });

  await context.test("a room's entities rotate with it, in all four rotations", async () => {
    const rotations = new Set();
    for (let run = 0; run < MAX_RUNS && rotations.size < 4; run++) {
      await ada.movedBy(() => ada.bot.chat('/dungeon leave'));
      await ada.movedBy(() => ada.bot.chat('/dungeon enter show:gallery'));
      rotations.add(await checkGallery(ada));
    }
    assert.equal(rotations.size, 4);
  });
});
