// examples/saving-host saves its players itself. It is killed with its saves older, and then newer,
// than Sojourn's database.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { JVM_FLAGS } from '../lib/cli.js';
import { Client } from '../lib/client.js';
import { jar, java } from '../lib/paths.js';
import { Transcript } from '../lib/transcript.js';

const ROOT = join(import.meta.dirname, '../..');

async function startAndJoin(context, dir) {
  const source = join(ROOT, 'examples/saving-host/SavingHost.java');
  const child = spawn(java, [...JVM_FLAGS, `-Djava.io.tmpdir=${dir}`, '-cp', jar, source, '0'], {
    cwd: dir,
  });
  const exit = once(child, 'close');
  context.after(() => child.kill('SIGKILL'));
  const log = new Transcript(() => assert.equal(child.exitCode, null, log.lines.join('\n')));
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on('line', (line) => log.lines.push(line));
  }
  const [, port] = await log.expect(/^Ready on port (\d+)/, { seconds: 90 });
  const client = new Client(Number(port), 'Guest');
  context.after(() => client.disconnect());
  await client.until('the spawn', () => client.moves > 0, { seconds: 90 });
  const carried = () => client.bot.inventory.items().map((item) => `${item.count} ${item.name}`);
  return {
    client,
    carriesOnly: (item) => client.until(`only ${item}`, () => carried().join() === item),
    async kill() {
      child.kill('SIGKILL');
      await exit;
    },
  };
}

test('a host that saves players late is killed, and a kit loses and doubles nothing', async (context) => {
  const dir = await mkdtemp(join(tmpdir(), 'sojourn-saving-host-'));
  context.after(() => rm(dir, { recursive: true, force: true, maxRetries: 3 }));
  const folder = join(dir, 'sojourn');
  await cp(join(ROOT, 'runtime/src/test/resources/pack'), join(folder, 'datapacks/test'), {
    recursive: true,
  });

  let host = await startAndJoin(context, dir);
  await host.client.arrive();
  await host.client.command('/save', /Saved/);
  await host.client.command('/dungeon enter test:cellar', /You enter/);
  await host.kill();
  await cp(folder, join(dir, 'in-the-run'), { recursive: true });

  // The save is from before the run, and holds the sword that Sojourn is keeping.
  host = await startAndJoin(context, dir);
  await host.carriesOnly('1 stick');
  await host.client.command('/dungeon leave', /You have left/);
  await host.carriesOnly('1 iron_sword');
  await host.client.command('/save', /Saved/);
  await host.kill();

  // The save is from after the run, and the database has lost the commit that ended it.
  await rm(folder, { recursive: true });
  await cp(join(dir, 'in-the-run'), folder, { recursive: true });
  host = await startAndJoin(context, dir);
  await host.carriesOnly('1 stick');
  await host.client.command('/dungeon leave', /You have left/);
  await host.carriesOnly('1 iron_sword');
});
