import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { runSojourn } from '../lib/cli.js';
import { Database } from '../lib/database.js';
import { Server } from '../lib/server.js';
import { SMALL_RTP_CONFIG, randomTeleport } from '../lib/teleport.js';

const CONFIG = {
  server: { 'view-distance': 2 },
  play: { kit: [{ item: 'diamond', count: 5 }] },
  rtp: { ...SMALL_RTP_CONFIG, price: 30 },
  sites: { enabled: false },
  dungeons: { enabled: false },
};

test('a server moves from SQLite to MariaDB', async (t) => {
  const database = await Database.forTest(t, 'mariadb');
  if (!database) return;
  const server = await Server.start({ config: CONFIG });
  t.after(() => server.dispose());

  const printed = [];
  const run = async (...args) => {
    const result = await runSojourn(...args, '--dir', server.dir);
    printed.push(result.out, result.err);
    return result;
  };
  const assertStartRefused = async (message) => {
    const { code, err } = await run('serve', '--offline', '--port', '0');
    assert.match(err, message);
    assert.deepEqual({ code, lines: err.trim().split('\n').length }, { code: 1, lines: 1 });
  };

  let ada = await server.join('Ada');
  let place = await randomTeleport(ada);
  const assertBackWith = async (stock, coins) => {
    await server.launch();
    ada = await server.join('Ada');
    assert.equal(await ada.balance(), coins);
    assert.deepEqual([ada.stock, ada.position.floored()], [stock, place]);
  };
  await server.stop();
  const backup = (await run('backup')).out.trim();
  await server.configure({ ...CONFIG, storage: database.storage('main') });

  await t.test('a wrong password stops the start, and names its variable', async () => {
    process.env.SOJOURN_DB_PASSWORD = 'shut-sesame';
    await assertStartRefused(/Access denied.* SOJOURN_DB_PASSWORD/).finally(() => {
      process.env.SOJOURN_DB_PASSWORD = Database.PASSWORD;
    });
  });

  await t.test('the server refuses the empty database until a backup is restored', async () => {
    await assertStartRefused(/data is in sojourn\.db.* restore/);
    const { code, err } = await run('restore', backup);
    assert.equal(code, 0, err);
    await assertBackWith({ diamond: 5 }, 70);
  });

  await t.test('a restore into an empty folder does not replace the live database', async () => {
    const newer = (await run('backup')).out.trim();
    const { code, err } = await runSojourn('restore', '--dir', join(server.dir, 'copy'), newer);
    printed.push(err);
    assert.equal(code, 1);
    assert.match(err, /config names the database .* which holds data/);
  });

  await t.test('a second server on the folder is refused', () =>
    assertStartRefused(/A server named "main" is running/),
  );

  await t.test('changes confirmed after a database outage survive a kill', async () => {
    await database.stop();
    await server.log.expect(/not taking writes/);
    await ada.command('/rtp', /cannot save just now/);
    await database.start();
    await server.log.expect(/has caught up/);
    await server.command('give Ada emerald', /Gave/);
    place = await randomTeleport(ada);
    await server.kill();
    await assertBackWith({ diamond: 5, emerald: 1 }, 40);
  });

  await t.test('nothing that was printed or logged has a password, or a stack trace', async () => {
    assert.equal(await server.stop(), 0);
    const logs = (await readdir(join(server.dir, 'logs'))).map((name) => join('logs', name));
    const files = await Promise.all(
      [...logs, 'storage.txt'].map((file) => readFile(join(server.dir, file), 'utf8')),
    );
    assert.doesNotMatch([...printed, ...server.log.lines, ...files].join('\n'), /sesame|^\s+at /m);
  });
});
