import { createHash } from 'node:crypto';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';

/** Every file and folder below `dir`, with a hash of each file's bytes. */
export async function hashTree(dir) {
  const found = {};
  for (const entry of await readdir(dir, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    found[relative(dir, path)] = entry.isFile()
      ? createHash('sha256')
          .update(await readFile(path))
          .digest('hex')
      : 'folder';
  }
  return found;
}

/** An empty folder that is removed after the test. */
export async function tempDir(context) {
  const dir = await mkdtemp(join(tmpdir(), 'sojourn-'));
  context.after(() => rm(dir, { recursive: true, force: true }));
  return dir;
}
