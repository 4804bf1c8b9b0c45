import assert from 'node:assert/strict';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { Server } from '../lib/server.js';

const PACK = join(import.meta.dirname, 'packs', 'pit');

/** Returns a function that gives the level of a named effect. Call this before the login. */
function watchEffects({ bot }) {
  const levels = new Map();
  const own = (change) => (packet) => packet.entityId === bot.entity.id && change(packet);
  bot._client.on(
    'entity_effect',
    own(({ effectId, amplifier }) => levels.set(effectId, amplifier + 1)),
  );
  bot._client.on(
    'remove_entity_effect',
    own(({ effectId }) => levels.delete(effectId)),
  );
  return (name) => levels.get(bot.registry.effectsByName[name].id) ?? 0;
}

test("a run's effects end with it, after kill -9 too, and the player's own return", async (context) => {
  const server = await Server.forTest(context, {
    ops: ['Ada'],
    prepare: (dir) => cp(PACK, join(dir, 'datapacks', 'pit'), { recursive: true }),
  });
  let ada;
  let level;
  const login = async () => {
    ada = server.connect('Ada');
    level = watchEffects(ada);
    await ada.arrive();
  };
  const expectRunEffects = () =>
    ada.until(
      "the run's effects",
      () => level('Wither') === 1 && level('Strength') === 1 && level('Regeneration') === 3,
    );

  await login();
  await ada.command('/give Ada enchanted_golden_apple', /enchanted_golden_apple/);
  await ada.equip('enchanted_golden_apple');
  ada.bot.activateItem();
  await ada.until("the apple's effects", () => level('Regeneration') === 2);
  await ada.command('/dungeon enter t:pit', /./);
  await expectRunEffects();
  // The reply comes once this command, and everything before it, is saved.
  await ada.command('/coins Ada 1', /101/);

  await server.kill();
  await server.launch();
  await login();
  await expectRunEffects();
  await ada.command('/dungeon leave', /You have left/);

  await ada.until('her own Regeneration', () => level('Regeneration') === 2);
  assert.deepEqual(['Wither', 'Strength', 'FireResistance'].map(level), [0, 0, 1]);
});
