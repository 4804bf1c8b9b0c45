import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { link, mkdir, readFile, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { tempDir } from '../lib/files.js';

const TOOLCHAIN = join(import.meta.dirname, '..', '..', 'scripts', 'toolchain.sh');

/** A fake checkout. `build` runs a shell command as Maven, and returns the jar's content. */
async function checkout(t) {
  const root = await tempDir(t);
  const jar = join(root, 'server', 'target', 'sojourn.jar');
  await mkdir(join(root, 'server', 'src', 'main'), { recursive: true });
  for (const pom of ['pom.xml', 'server/pom.xml']) await writeFile(join(root, pom), '');
  const build = async (maven) => {
    const script = `set -euo pipefail; root=$1 jar=$2; source "$3"
      maven() { ${maven}; }; build_if_stale server "$jar"`;
    await promisify(execFile)('bash', ['-c', script, 'build', root, jar, TOOLCHAIN]);
    return readFile(jar, 'utf8');
  };
  return { root, jar, build };
}

test('an interrupted build is repeated, and a finished one is not', async (t) => {
  const { build } = await checkout(t);
  await assert.rejects(build('printf half >"$jar"; false'));
  assert.equal(await build('printf whole >"$jar"'), 'whole');
  assert.equal(await build('printf needless >"$jar"'), 'whole');
});

test('a build leaves alone the file that a running server has open', async (t) => {
  const { root, jar, build } = await checkout(t);
  await build('printf old >"$jar"');
  await link(jar, join(root, 'running.jar'));
  await utimes(jar, 0, 0);
  assert.equal(await build('printf new >"$jar"'), 'new');
  assert.equal(await readFile(join(root, 'running.jar'), 'utf8'), 'old');
});
