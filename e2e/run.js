// Runs the scenarios, a few files at a time. Nothing is played twice: a fault that shows one time
// in three must fail the run.
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { jar } from './lib/paths.js';
import { Server } from './lib/server.js';

/** Scenarios mostly wait for ticks, so more can run than there are cores. */
const AT_ONCE = 3;

/** Has one server archive the classes that it loads, for the scenarios' many starts. */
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

run({ files, concurrency: AT_ONCE })
  .on('test:fail', () => (process.exitCode = 1))
  .compose(new spec())
  .pipe(process.stdout);
