import { existsSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..', '..');

export const jar = process.env.SOJOURN_JAR ?? join(root, 'server', 'target', 'sojourn.jar');
export const java = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin', 'java') : 'java';

/** Real worlds, packs and an independent checker, which are kept beside the checkout. */
export const shared = join(root, '..', 'shared');

/** The `skip` option of a test that needs the shared data. */
export const withoutSharedData = existsSync(join(shared, 'data')) ? false : 'no ../shared/data';

/** @param {string} name */
export const sharedWorld = (name) => join(shared, 'data', 'worlds', name);
