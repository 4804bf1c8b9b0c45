import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { sojourn } from '../lib/cli.js';
import { Server } from '../lib/server.js';
import { NEARBY, randomTeleport } from '../lib/teleport.js';

const START = 10_000;

test('a backup made under play is restored, and what it replaced is kept', async (t) => {
  const config = { play: { 'starting-coins': START }, rtp: { ...NEARBY, price: 1 } };
  const server = await Server.forTest(t, { config });
  const dir = ['--dir', server.dir];
  let ada = await server.join('Ada');
  await server.command('give Ada diamond 5', /Gave/);
  const places = [await randomTeleport(ada)];

  let backup;
  sojourn('backup', ...dir).then((result) => (backup = result));
  while (!backup) {
    places.push(await randomTeleport(ada));
    await ada.bot.waitForTicks(10);
  }
  assert.equal(backup.code, 0, backup.err);
  const file = backup.out.trim();
  assert.ok(file.startsWith(join(server.dir, 'backups')));
  await randomTeleport(ada);
  await server.command('give Ada emerald', /Gave/);

  const refused = await sojourn('restore', ...dir, file);
  assert.equal(refused.code, 1);
  assert.match(refused.err, /^Another server is using/);

  const restore = async (from) => {
    await server.kill();
    const { code, out, err } = await sojourn('restore', ...dir, from);
    assert.equal(code, 0, err);
    await server.launch();
    ada = await server.join('Ada');
    return /replaced is in (.*)/.exec(out)[1];
  };
  const kept = await restore(file);
  const trips = START - (await ada.balance());
  assert.deepEqual(ada.position.floored(), places[trips - 1]);
  assert.deepEqual([ada.stock.diamond, ada.stock.emerald], [5, undefined]);

  await restore(kept);
  assert.equal(await ada.balance(), START - places.length - 1);
  assert.equal(ada.stock.emerald, 1);
});
