// Runs the scenarios, a few files at a time. Bots find their own way through random layouts and
// fights, and now and then lose it, so a file that fails is named and played once more by itself.
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { finished } from 'node:stream/promises';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { jar } from './lib/paths.js';
import { Server } from './lib/server.js';

/** Scenarios mostly wait for ticks, so more can run than there are cores. */
const AT_ONCE = 3;

/** @returns {Promise<string[]>} the files in which a test failed */
async function play(files, concurrency) {
  const failed = new Set();
  const tests = run({ files, concurrency });
  tests.on('test:fail', ({ file }) => failed.add(file));
  const report = tests.compose(new spec());
  report.pipe(process.stdout, { end: false });
  await finished(report);
  // A failure that names no file of these cannot be singled out.
  return [...failed].every((file) => files.includes(file)) ? [...failed] : files;
}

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
const all = (await readdir(folder))
  .filter((name) => name.endsWith('.test.js'))
  .map((name) => join(folder, name));

let failed = await play(all, AT_ONCE);
if (failed.length > 0) {
  console.log(`\nPlaying again, once, what failed:\n${failed.join('\n')}\n`);
  failed = await play(failed, 1);
}
console.log(`\nFiles: ${all.length - failed.length} passed, ${failed.length} failed`);
process.exitCode = failed.length > 0 ? 1 : 0;
