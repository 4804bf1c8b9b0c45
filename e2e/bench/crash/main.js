// `sojourn bench crash`. Arguments: KILLS SEED. Prints "NAME<tab>COUNT" lines on standard output.
import { createHash } from 'node:crypto';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { Server } from '../../lib/server.js';
import { KitPlayer, GatewayPlayer } from './dungeon-players.js';
import { ConsistencyError } from './step-tracker.js';
import { CrashRound } from './crash-round.js';
import { SitePlayer } from './site-player.js';
import { ItemTraders } from './item-traders.js';
import { TELEPORT_PRICE, RtpPlayer } from './rtp-player.js';

/** After this many kills a new server folder is used, before rewards overflow the inventories. */
const KILLS_PER_FOLDER = 50;

const RECOVERY_KILL_CHANCE = 0.1;

const CACHE = 'classes.aot';

const SETTINGS = {
  config: {
    server: { 'view-distance': 2 },
    play: { 'starting-coins': 100_000, kit: [{ item: 'diamond', count: 3 }] },
    rtp: {
      cooldown: '0s',
      price: TELEPORT_PRICE,
      regions: {
        wild: { world: 'overworld', shape: { radius: 2048 }, cache: { hot: 2, cold: 4 } },
      },
    },
  },
  ops: ['KitPlayer', 'GatewayPlayer'],
  prepare: (dir) =>
    cp(join(import.meta.dirname, 'pack'), join(dir, 'datapacks', 'crash'), { recursive: true }),
  // The clean stop after setup writes an AOT cache, which speeds up the restarts.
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

async function crashRepeatedly(server, players, times) {
  let recoveryMs = 0;
  for (let time = 0; time < times; time++) {
    const round = new CrashRound(server, players);
    if (random() < RECOVERY_KILL_CHANCE && time > 0) {
      // In the first third of a start, the program has not opened its database yet.
      await round.killRecovering((recoveryMs * (1 + 2 * random())) / 3);
      count('Kills during recovery');
    } else {
      recoveryMs = await round.recover();
      await round.killPlaying(random);
    }
    count('Kills');
    console.error(
      `Kill ${counts.get('Kills')} of ${kills}; a recovery takes ${Math.round(recoveryMs)} ms`,
    );
  }
  await new CrashRound(server, players).recover();
}

/** @returns {Promise<boolean>} whether all went well */
async function playOneFolder(times) {
  const players = [
    new RtpPlayer('RtpPlayer'),
    new KitPlayer('KitPlayer'),
    new GatewayPlayer('GatewayPlayer'),
    new SitePlayer('SitePlayer'),
    new ItemTraders(),
  ];
  const server = await Server.start(SETTINGS);
  try {
    await Promise.all(players.map((player) => player.setUp(server)));
    await server.stop();
    server.jvmFlags = [`-XX:AOTCache=${join(server.dir, CACHE)}`];
    await crashRepeatedly(server, players, times);
    if (server.errors().length > 0) throw new Error('The server logged a fault');
    return true;
  } catch (error) {
    count(error instanceof ConsistencyError ? 'Losses and duplicates' : 'Other faults');
    console.error(
      `After kill ${counts.get('Kills')}:`,
      error instanceof ConsistencyError ? error.message : error,
    );
    console.error(server.errors().join('\n'));
    return false;
  } finally {
    await server.dispose();
    players.flatMap((player) => player.stepCounts()).forEach(([name, taken]) => count(name, taken));
  }
}

// Exit on a signal, so that the exit handler kills the server.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

let left = kills;
while (left > 0 && (await playOneFolder(Math.min(left, KILLS_PER_FOLDER))))
  left -= KILLS_PER_FOLDER;
process.stdout.write([...counts].map((row) => `${row.join('\t')}\n`).join(''), () =>
  process.exit(),
);
