import assert from 'node:assert/strict';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import vec3 from 'vec3';
import { DUNGEON_WORLD, nearestBlock } from '../lib/barrow.js';
import { runSojourn } from '../lib/cli.js';
import { walkTo } from '../lib/walking.js';
import { Screen } from '../lib/screen.js';
import { Server } from '../lib/server.js';

const UP = vec3(0, 1, 0);
const LENGTH = 12;

/** The west end of a strip of level, open ground that runs east. */
function findFlatStrip(client) {
  const isLevel = (feet) =>
    client.bot.blockAt(feet.minus(UP))?.shapes[0]?.[4] === 1 &&
    [0, 1, 2].every((height) => client.bot.blockAt(feet.offset(0, height, 0)).name === 'air');
  const isClear = (end) =>
    Array.from({ length: LENGTH }, (_, x) => end.offset(x, 0, 0)).every(isLevel);
  const offsets = Array.from({ length: 25 }, (_, step) => step - 12);
  return offsets
    .flatMap((x) => offsets.map((z) => client.position.floored().offset(x, 0, z)))
    .find(isClear);
}

test('an operator builds two rooms, saves them, and plays them as a dungeon', async (context) => {
  const server = await Server.forTest(context, { ops: ['Ada'] });
  const ada = await server.join('Ada');
  const screen = new Screen(ada);
  const end = findFlatStrip(ada);
  const at = (x, y = 0) => end.offset(x, y, 0);
  const coordinates = (place) => place.toArray().join(' ');
  const stand = (x) =>
    ada.movedBy(() =>
      server.command(`tp Ada ${coordinates(at(x).offset(0.5, 0, 0.5))}`, /Teleported/),
    );
  const mark = async (x, text) => {
    await stand(x);
    await ada.command(`/room mark ${text}`, /Marked/);
  };
  const build = async (block, place) => {
    await ada.command(`/give Ada ${block}`, new RegExp(block));
    await ada.equip(block);
    await ada.bot._genericPlace(ada.bot.blockAt(place.minus(UP)), UP, {});
    await ada.until(`the ${block}`, () => ada.bot.blockAt(place).name === block);
  };
  const save = async (id, from, to) => {
    await ada.command(`/room corner ${coordinates(at(from, -1))}`, /Set a corner/);
    await ada.command(`/room corner ${coordinates(at(to, 2))}`, /The room is/);
    await ada.command(`/room save ${id}`, /Saved the room/);
  };

  await mark(0, 'entry');
  await mark(2, 'trigger script=door radius=9');
  await ada.command('/room edit radius=1', /is now trigger radius=1 script=door/);
  await mark(3, 'gate door block=glass');
  await build('glass', at(4));
  await build('glass', at(4, 1));
  await mark(5, 'connector pool=mine:vault facing=east');
  await mark(6, 'connector facing=west');
  await mark(10, 'trigger script=finish radius=1.5');
  await build('gold_block', at(11));
  await ada.command('/room show', /Marks within 64 blocks: 6/);
  await ada.until('the labels', () => screen.labels.includes('gate door block=glass'));
  await save('mine:porch', 0, 5);
  await save('mine:vault', 6, 11);
  await ada.command('/room draft mine:porch', /Wrote the dungeon/);

  const bo = await server.join('Bo');
  await bo.command('/room save mine:porch replace', /do not have permission/);

  await ada.command('/sojourn reload', /[Rr]eloaded/);
  await ada.command('/dungeon enter mine:porch', /You enter porch/);
  const gold = await ada.until(
    'the second room',
    () => ada.world === DUNGEON_WORLD && nearestBlock(ada, 'gold_block', 16),
  );
  await ada.arrive();
  const entry = ada.position.floored();
  const { x, z } = gold.minus(entry);
  const along = (blocks) => entry.offset(Math.sign(x) * blocks, 0, Math.sign(z) * blocks);
  assert.equal(gold.distanceTo(entry), 11);
  assert.equal(ada.bot.blockAt(along(4)).name, 'glass');

  await walkTo(ada, along(2));
  await ada.until('the gate to open', () => !nearestBlock(ada, 'glass', 16));
  await walkTo(ada, along(10));
  await ada.chat.expect(/Your run of porch is complete/);
  assert.deepEqual(server.warnings(), []);

  await context.test('the rooms come back from a backup, into an empty folder', async () => {
    await server.command('op Cy', /is an operator/);
    const backup = join(server.dir, 'saved.db');
    await runSojourn('backup', '--dir', server.dir, backup);
    await server.kill();
    for (const name of await readdir(server.dir)) {
      if (name !== 'saved.db') await rm(join(server.dir, name), { recursive: true });
    }
    const { code, err } = await runSojourn('restore', '--dir', server.dir, backup);
    assert.equal(code, 0, err);

    await server.launch();
    const cy = await server.join('Cy');
    await cy.command('/dungeon enter mine:porch', /You enter porch/);
    await cy.until(
      'the room',
      () => cy.world === DUNGEON_WORLD && nearestBlock(cy, 'gold_block', 16),
    );
  });
});
