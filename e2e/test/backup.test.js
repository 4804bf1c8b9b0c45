import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { runSojourn } from '../lib/cli.js';
import { Server } from '../lib/server.js';
import { SMALL_RTP_CONFIG, randomTeleport } from '../lib/teleport.js';

const STARTING_COINS = 10_000;

test('a backup made while players are online is restored, and what it replaced is kept', async (t) => {
  const config = {
    play: { 'starting-coins': STARTING_COINS },
    rtp: { ...SMALL_RTP_CONFIG, price: 1 },
  };
  const server = await Server.forTest(t, { config });
  const dir = ['--dir', server.dir];
  let ada = await server.join('Ada');
  await server.command('give Ada diamond 5', /Gave/);
  const places = [await randomTeleport(ada)];

  let backup;
  runSojourn('backup', ...dir).then((result) => (backup = result));
  while (!backup) {
    places.push(await randomTeleport(ada));
    await ada.bot.waitForTicks(10);
  }
  assert.equal(backup.code, 0, backup.err);
  const file = backup.out.trim();
  assert.ok(file.startsWith(join(server.dir, 'backups')));
  await randomTeleport(ada);
  await server.command('give Ada emerald', /Gave/);

  const refused = await runSojourn('restore', ...dir, file);
  assert.equal(refused.code, 1);
  assert.match(refused.err, /^Another server is using/);

  const restore = async (from) => {
    await server.kill();
    const { code, out, err } = await runSojourn('restore', ...dir, from);
    assert.equal(code, 0, err);
    await server.launch();
    ada = await server.join('Ada');
    return /replaced is in (.*)/.exec(out)[1];
  };
  const kept = await restore(file);
  const teleports = STARTING_COINS - (await ada.balance());
  assert.deepEqual(ada.position.floored(), places[teleports - 1]);
  assert.deepEqual([ada.stock.diamond, ada.stock.emerald], [5, undefined]);

  await restore(kept);
  assert.equal(await ada.balance(), STARTING_COINS - places.length - 1);
  assert.equal(ada.stock.emerald, 1);
});
