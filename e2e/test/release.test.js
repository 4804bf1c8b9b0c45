import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { JVM_FLAGS } from '../lib/cli.js';
import { Client } from '../lib/client.js';
import { tempDir } from '../lib/files.js';
import { jar, java } from '../lib/paths.js';
import { Transcript } from '../lib/transcript.js';

test('the jar alone, in an empty folder', async (t) => {
  const cwd = await tempDir(t);
  await copyFile(jar, join(cwd, 'sojourn.jar'));
  const command = (line) => [...JVM_FLAGS, '-jar', 'sojourn.jar', ...line.split(' ')];
  const run = async (line) => (await promisify(execFile)(java, command(line), { cwd })).stdout;

  await t.test('serves with no console, as a service does, until SIGTERM', async () => {
    const stdio = ['ignore', 'pipe', 'ignore'];
    const server = spawn(java, command('serve --offline --port 0'), { cwd, stdio });
    t.after(() => server.kill('SIGKILL'));
    const log = new Transcript(() => assert.equal(server.exitCode, null, 'The server has exited'));
    createInterface({ input: server.stdout }).on('line', (line) => log.lines.push(line));
    const [, port] = await log.expect(/^Listening on .*:(\d+)$/, { seconds: 90 });

    const client = new Client(Number(port), 'Ada');
    t.after(() => client.disconnect());
    await client.arrive();

    server.kill('SIGTERM');
    assert.deepEqual(await once(server, 'close'), [0, null]);
    assert.deepEqual((await readdir(cwd)).sort(), ['run', 'sojourn.jar']);
  });

  await t.test('knows its version', async () => {
    assert.match(await run('--version'), /^Sojourn \d+\.\d+\.\d+/);
  });

  await t.test('plans a bundled dungeon', async () => {
    const layout = JSON.parse(await run('plan --dungeon sojourn:barrow --seed 1 --json'));
    assert.ok(layout.pieces.length > 1);
  });
});
