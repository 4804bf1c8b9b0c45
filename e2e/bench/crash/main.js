// `sojourn bench crash`. Arguments: KILLS SEED. Prints "NAME<tab>COUNT" lines on standard output.
import { createHash } from 'node:crypto';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { Server } from '../../lib/server.js';
import { Borrower, Claimant } from './delvers.js';
import { Breach } from './ledger.js';
import { Referee } from './referee.js';
import { Surveyor } from './surveyor.js';
import { Traders } from './traders.js';
import { FARE, Traveller } from './traveller.js';

/** After this many kills the players start afresh, before their prizes outgrow their slots. */
const KILLS_PER_FOLDER = 50;

const SHARE_IN_RECOVERY = 0.1;

const CACHE = 'classes.aot';

const SETTINGS = {
  config: {
    server: { 'view-distance': 2 },
    play: { 'starting-coins': 100_000, kit: [{ item: 'diamond', count: 3 }] },
    rtp: {
      cooldown: '0s',
      price: FARE,
      regions: {
        wild: { world: 'overworld', shape: { radius: 2048 }, cache: { hot: 2, cold: 4 } },
      },
    },
  },
  ops: ['Borrower', 'Claimant'],
  prepare: (dir) =>
    cp(join(import.meta.dirname, 'pack'), join(dir, 'datapacks', 'crash'), { recursive: true }),
  // The clean stop that ends the setting up leaves a cache of classes, for quicker starts.
  jvm: (dir) => [`-XX:AOTCacheOutput=${join(dir, CACHE)}`],
};

const [kills, seed] = [Number(process.argv[2]), process.argv[3]];
const counts = new Map([
  ['Kills', 0],
  ['Kills during recovery', 0],
  ['Losses and duplicates', 0],
  ['Other faults', 0],
]);
const count = (name, more = 1) => counts.set(name, (counts.get(name) ?? 0) + more);

let draws = 0;
const random = () =>
  createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;

async function crashRepeatedly(server, roles, times) {
  let recoveryMs = 0;
  for (let time = 0; time < times; time++) {
    const referee = new Referee(server, roles);
    if (random() < SHARE_IN_RECOVERY && time > 0) {
      // In the first third of a start, the program has not opened its database yet.
      await referee.killRecovering((recoveryMs * (1 + 2 * random())) / 3);
      count('Kills during recovery');
    } else {
      recoveryMs = await referee.recover();
      await referee.killPlaying(random);
    }
    count('Kills');
    console.error(
      `Kill ${counts.get('Kills')} of ${kills}; a recovery takes ${Math.round(recoveryMs)} ms`,
    );
  }
  await new Referee(server, roles).recover();
}

/** @returns {Promise<boolean>} whether all went well */
async function playOneFolder(times) {
  const roles = [
    new Traveller('Traveller'),
    new Borrower('Borrower'),
    new Claimant('Claimant'),
    new Surveyor('Surveyor'),
    new Traders(),
  ];
  const server = await Server.start(SETTINGS);
  try {
    await Promise.all(roles.map((role) => role.setUp(server)));
    await server.stop();
    server.jvmFlags = [`-XX:AOTCache=${join(server.dir, CACHE)}`];
    await crashRepeatedly(server, roles, times);
    if (server.errors().length > 0) throw new Error('The server logged a fault');
    return true;
  } catch (error) {
    count(error instanceof Breach ? 'Losses and duplicates' : 'Other faults');
    console.error(
      `After kill ${counts.get('Kills')}:`,
      error instanceof Breach ? error.message : error,
    );
    console.error(server.errors().join('\n'));
    return false;
  } finally {
    await server.dispose();
    roles.flatMap((role) => role.tally()).forEach(([name, taken]) => count(name, taken));
  }
}

// An exit, unlike a signal, takes the server along.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

let left = kills;
while (left > 0 && (await playOneFolder(Math.min(left, KILLS_PER_FOLDER))))
  left -= KILLS_PER_FOLDER;
process.stdout.write([...counts].map((row) => `${row.join('\t')}\n`).join(''), () =>
  process.exit(),
);
