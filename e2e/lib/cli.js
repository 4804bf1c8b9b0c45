import { execFile } from 'node:child_process';
import { jar, java } from './paths.js';

/** Test JVMs are short-lived and share the CPU, so they use only C1 and a small heap. */
export const JVM_FLAGS = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xmx1g'];

const archive = process.env.SOJOURN_CLASS_ARCHIVE;

/** The flags for the jar itself. A class data archive cuts startup time by a third. */
export const JAR_FLAGS = [...JVM_FLAGS, ...(archive ? [`-XX:SharedArchiveFile=${archive}`] : [])];

/** Runs the jar with these arguments, and returns its exit code and output. */
export function runSojourn(...args) {
  return new Promise((resolve) => {
    execFile(java, [...JAR_FLAGS, '-jar', jar, ...args], { timeout: 300_000 }, (error, out, err) =>
      resolve({ code: error ? error.code : 0, out, err }),
    );
  });
}
