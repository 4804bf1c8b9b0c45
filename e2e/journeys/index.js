import { dungeon } from './dungeon.js';
import { teleport } from './teleport.js';
import { site } from './site.js';
import { welcome } from './welcome.js';

/**
 * @typedef {object} Journey
 * @property {string} title
 * @property {string} player the name of the new, ordinary player who plays it
 * @property {(dir: string) => Promise<unknown>} [prepare] adds files before the server starts
 * @property {(stage: {
 *   client: import('../lib/client.js').Client,
 *   server: import('../lib/server.js').Server,
 *   say: (line: string) => void,
 * }) => Promise<void>} play throws if the client does not see what it should
 */

/** @type {Journey[]} */
export const journeys = [welcome, teleport, site, dungeon];
