// Plays every room of the Barrow with one client and the starting gear, and prints the time taken
// by the run's own clock. Usage: node bench/barrow.js [RUNS]
import { once } from 'node:events';
import {
  DUNGEON_WORLD,
  enterBarrow,
  findBlocks,
  nearestBlock,
  triggerHallWave,
  triggerTombWave,
} from '../lib/barrow.js';
import { listenFor, takeEveryOffer, useBlock } from '../lib/deepvault.js';
import { enemies, fight } from '../lib/combat.js';
import { walkTo } from '../lib/walking.js';
import { Server } from '../lib/server.js';

const LIMIT_SECONDS = 600;

/** Eats the kit's bread, since health regenerates only with a nearly full hunger bar. */
async function eat(client) {
  await client.equip('bread');
  if (client.bot.food < 20) await client.bot.consume();
  await client.equip('iron_sword');
}

async function play(client) {
  const started = Date.now();
  const bar = (title) => client.bossBars.find((shown) => title.test(shown.title));
  const seconds = () => {
    const [, minutes, rest] = bar(/Barrow.*\d:\d\d/).title.match(/(\d+):(\d\d)/);
    return LIMIT_SECONDS - 60 * minutes - rest;
  };
  takeEveryOffer(client);
  await enterBarrow(client);

  const opened = listenFor(client, /The gate crumbles/);
  await triggerHallWave(client);
  await fight(client, opened);
  const gate = nearestBlock(client, 'iron_bars', 20);
  await client.until('the gate to open', () => !gate || client.bot.blockAt(gate).name === 'air');
  console.log(`  hall cleared at ${seconds()} s`);

  const crystal = findBlocks(client, 'amethyst_block').sort((a, b) => b.y - a.y)[0];
  for (const goal of [...findBlocks(client, 'chest'), ...(crystal ? [crystal] : [])]) {
    const won = listenFor(client, /\d+ coins/);
    const woken = listenFor(client, /have guards|rustles|prisoners/);
    await walkTo(client, goal, { range: 2, unless: woken });
    if (goal === crystal) await useBlock(client, goal, /vigil/);
    await fight(client, won, { seconds: 300 });
    if (goal !== crystal) await useBlock(client, goal, /./);
    console.log(
      `  side room cleared at ${seconds()} s, with ${client.bot.health.toFixed()} health`,
    );
  }

  const broken = listenFor(client, /The guard is broken/);
  await fight(client, broken, { seconds: 300 });
  console.log(`  guard broken at ${seconds()} s, with ${client.bot.health.toFixed()} health`);
  await eat(client);

  await triggerTombWave(client);
  let last = seconds();
  await fight(client, () => bar(/Extraction/) || void (enemies(client)[0] && (last = seconds())));
  await client.until('the way back', () => client.world !== DUNGEON_WORLD);
  console.log(`  king dead at ${last} s; ${Math.round((Date.now() - started) / 1000)} s in all`);
}

const server = await Server.start();
try {
  for (let run = 1; run <= Number(process.argv[2] ?? 3); run++) {
    console.log(`Run ${run}`);
    const client = await server.join(`Delver${run}`);
    const death = once(client.bot, 'death').then(() => Promise.reject(new Error('Died')));
    await Promise.race([play(client), death]).catch((failure) => {
      console.log(`  ${failure.message}\n  Last heard: ${client.chat.lines.slice(-3).join(' | ')}`);
      process.exitCode = 1;
    });
    client.disconnect();
  }
} finally {
  await server.dispose();
}
