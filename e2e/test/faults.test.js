import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { runSojourn } from '../lib/cli.js';
import { hashTree } from '../lib/files.js';
import { dropOne } from '../lib/keys.js';
import { Server } from '../lib/server.js';
import { sql } from '../lib/sqlite.js';
import { SMALL_RTP_CONFIG, randomTeleport } from '../lib/teleport.js';
import { until } from '../lib/until.js';

const TELEPORT_PRICE = 30;
const REFUSED = /cannot save just now/;
const withoutLimits = spawnSync('prlimit', ['--version']).error ? 'prlimit is absent' : false;

/** At 0 the server can write to no file, the database and the logs alike. */
const limitFiles = (server, bytes) =>
  execFileSync('prlimit', ['--pid', `${server.pid}`, `--fsize=${bytes}:`]);

async function assertStartRefused(server, message) {
  const before = await hashTree(server.dir);
  const { code, err } = await runSojourn('serve', '--offline', '--port', '0', '--dir', server.dir);
  assert.match(err, message);
  assert.deepEqual({ code, lines: err.trim().split('\n').length }, { code: 1, lines: 1 });
  assert.deepEqual(await hashTree(server.dir), before);
}

test('faults of the disk and the database', async (t) => {
  const server = await Server.start({
    config: { rtp: { ...SMALL_RTP_CONFIG, price: TELEPORT_PRICE } },
  });
  t.after(() => server.dispose());
  const database = join(server.dir, 'sojourn.db');
  let [ada, bob] = await Promise.all([server.join('Ada'), server.join('Bob')]);
  await server.command('give Bob emerald 7', /Gave Bob/);
  await bob.quit();
  await ada.chat.expect(/Charm\./);

  await t.test(
    'a full disk refuses actions until it has room',
    { skip: withoutLimits },
    async () => {
      await ada.equip('bread');
      limitFiles(server, 0);
      const since = ada.chat.mark();
      // This teleport is either in progress when the first write fails, or refused.
      ada.bot.chat('/rtp');
      await server.log.expect(/not taking writes/);
      for (const command of ['/site posture breach', '/spawn']) await ada.command(command, REFUSED);
      await server.command('give Ada diamond', REFUSED);
      await assert.rejects(server.join('Bob'), REFUSED);
      dropOne(ada);
      // Commands are answered on the tick.
      await ada.balance();
      await ada.until('the bread to stay', () => ada.stock.bread === 32);
      assert.equal(
        ada.chat.find(/^Teleported/, since),
        undefined,
        'An unsaved teleport was confirmed',
      );

      limitFiles(server, 'unlimited');
      await server.log.expect(/taking writes again/);
      await ada.command('/site posture breach', /^Your posture/);
      await until(
        'the log to be written again',
        async () => {
          await server.command('give Ada dirt', /Gave Ada/);
          return /Gave Ada/.test(await readFile(join(server.dir, 'logs', 'sojourn.log'), 'utf8'));
        },
        { everyMs: 500 },
      );
    },
  );

  await randomTeleport(ada);
  const teleports = ada.chat.lines.filter((line) => /^Teleported/.test(line)).length;
  await server.kill();

  await t.test('a newer schema stops the start, and changes nothing', async () => {
    sql(
      server,
      `INSERT INTO sojourn_schema (installed_rank, version, description, type, script, installed_by,
        execution_time, success) VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', '', 0, 1)`,
    );
    await assertStartRefused(server, /newer Sojourn \(schema 999\)/);
    sql(server, `DELETE FROM sojourn_schema WHERE version = '999'`);
  });

  await t.test('a truncated file stops the start, and changes nothing', async () => {
    const whole = await readFile(database);
    for (const length of [whole.length / 2, 0]) {
      await writeFile(database, whole.subarray(0, length));
      await assertStartRefused(server, /is damaged.* from a backup/);
    }
    await writeFile(database, whole);
  });

  await t.test('a corrupt clock stops the start until it is repaired', async () => {
    const setClock = (body) =>
      sql(
        server,
        `REPLACE INTO sojourn_record VALUES ('server:main', 'game_time', 'tick', CAST('${body}' AS BLOB))`,
      );
    setClock('!100000');
    const { code, err } = await runSojourn(
      'serve',
      '--offline',
      '--port',
      '0',
      '--dir',
      server.dir,
    );
    assert.match(err, /^The database's game_time record.* from a backup\.$/m);
    assert.doesNotMatch(err, /^\s+at /m);
    assert.equal(code, 1);
    setClock('100000');
  });

  const bobsStateRow = `kind = 'body' AND owner = 'player:${bob.bot._client.uuid}'`;
  const corrupt = (which) =>
    sql(server, `UPDATE sojourn_record SET body = CAST('!' || body AS BLOB) WHERE ${which}`);
  corrupt(bobsStateRow);
  corrupt(`rowid = (SELECT min(rowid) FROM sojourn_record WHERE kind = 'dungeon_gateway')`);
  await server.launch();

  await t.test('a player with intact records keeps everything that was confirmed', async () => {
    ada = await server.join('Ada');
    assert.equal(await ada.balance(), 100 - TELEPORT_PRICE * teleports);
    assert.deepEqual([ada.stock.bread, ada.stock.diamond], [32, undefined]);
  });

  await t.test('a corrupt record is set aside whole, and can be put back', async () => {
    await server.log.expect(/dungeon_gateway record .* sojourn_set_aside/);
    bob = await server.join('Bob');
    await server.log.expect(/body record .* of player [\da-f-]{36} .* sojourn_set_aside/);
    await bob.chat.expect(/belongings could not be read/);
    assert.equal(await bob.balance(), 100, 'The starting coins come once');
    await bob.quit();
    await ada.until('Bob to be gone', () => !ada.bot.players.Bob);
    // Commits are saved in order, so Bob's last one is saved once this is confirmed.
    await server.command('give Ada dirt', /Gave Ada/);

    sql(
      server,
      `REPLACE INTO sojourn_record
        SELECT owner, kind, id, substr(body, 2) FROM sojourn_set_aside WHERE ${bobsStateRow}`,
    );
    bob = await server.join('Bob');
    await bob.until('the emeralds', () => bob.stock.emerald === 7);
  });
});
