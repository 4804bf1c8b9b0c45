// Runs the scenarios, a few files at a time. There are no retries: a bug that shows one time
// in three must fail the run.
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { jar } from './lib/paths.js';
import { Server } from './lib/server.js';

/** Scenarios mostly wait for ticks, so more can run than there are cores. */
const CONCURRENCY = 3;

/** Runs one server to write a class data archive, which speeds up every later start. */
async function archiveClasses() {
  const archive = join(dirname(jar), 'classes.jsa');
  const server = await Server.start({ jvm: () => [`-XX:ArchiveClassesAtExit=${archive}`] });
  try {
    await server.join('Ada');
    await server.command('stop', /Stopped/);
    await server.exited();
  } finally {
    await server.dispose();
  }
  return archive;
}

process.env.SOJOURN_CLASS_ARCHIVE = await archiveClasses();

const folder = join(import.meta.dirname, 'test');
const files = (await readdir(folder))
  .filter((name) => name.endsWith('.test.js'))
  .map((name) => join(folder, name));

run({ files, concurrency: CONCURRENCY })
  .on('test:fail', () => (process.exitCode = 1))
  .compose(new spec())
  .pipe(process.stdout);
