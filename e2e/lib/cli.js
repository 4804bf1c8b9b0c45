import { execFile } from 'node:child_process';
import { jar, java } from './paths.js';

/** Short-lived programs beside their clients do best with the quick compiler and a small heap. */
export const JVM_FLAGS = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xmx1g'];

/** Runs the jar to its end. */
export function sojourn(...args) {
  return new Promise((resolve) => {
    execFile(java, [...JVM_FLAGS, '-jar', jar, ...args], { timeout: 300_000 }, (error, out, err) =>
      resolve({ code: error ? error.code : 0, out, err }),
    );
  });
}
