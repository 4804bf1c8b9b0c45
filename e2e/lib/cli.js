import { execFile } from 'node:child_process';
import { jar, java } from './paths.js';

/** Short-lived programs beside their clients do best with the quick compiler and a small heap. */
export const JVM_FLAGS = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xmx1g'];

const archive = process.env.SOJOURN_CLASS_ARCHIVE;

/** The flags for the jar itself. An archive of its classes saves a third of a start. */
export const JAR_FLAGS = [...JVM_FLAGS, ...(archive ? [`-XX:SharedArchiveFile=${archive}`] : [])];

/** Runs the jar to its end. */
export function sojourn(...args) {
  return new Promise((resolve) => {
    execFile(java, [...JAR_FLAGS, '-jar', jar, ...args], { timeout: 300_000 }, (error, out, err) =>
      resolve({ code: error ? error.code : 0, out, err }),
    );
  });
}
