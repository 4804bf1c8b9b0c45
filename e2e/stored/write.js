// Plays on a new server until it has something of every sort under way, stops it, and keeps its
// database, with what the players were told, in the folder of the version named.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import vec3 from 'vec3';
import { DUNGEON_WORLD, offer, pick } from '../lib/barrow.js';
import { enemies } from '../lib/fists.js';
import { Server } from '../lib/server.js';
import { lift, siteBar, survey, work } from '../lib/sites.js';
import { SETUP, STORED, copy, liftOnto, openChunks, runOf, storedVersions } from '../lib/stored.js';
import { randomTeleport } from '../lib/teleport.js';

const UP = vec3(0, 1, 0);

async function arrive(server, name, { operator = false } = {}) {
  const client = await server.join(name);
  if (operator) await server.command(`op ${name}`, /is an operator/);
  await client.until('the starter kit', () => client.stock.heart_of_the_sea);
  return client;
}

async function learnTerrain(server) {
  await openChunks(server);
  await server.command('rtp scan start', /Started the scan/);
  const [, open] = await server.log.expect(/has finished: (\d+) chunks/, { seconds: 180 });
  assert.ok(open > 4 && open < 56, `The scan left ${open} of 64 chunks, which proves little`);
  return { open: Number(open) };
}

/** She has a way back and a wolf. */
async function wander(server) {
  const wanderer = await arrive(server, 'Wanderer');
  const from = wanderer.position.floored();
  const at = await randomTeleport(wanderer);
  await wanderer.command('/companion call', /follows you/);
  await wanderer.command('/companion name Rex', /Rex/);
  return { from, at };
}

/** The marker stays, and so do a block, a gateway, a room's mark and the lists of players. */
async function build(server) {
  const builder = await arrive(server, 'Builder', { operator: true });
  const spawn = builder.position.floored();
  await builder.command('/site mark kept:cairn', /^Marked/);
  await lift(server, builder, spawn.offset(-3, 0, 3));
  await builder.command('/room mark entry', /Marked/);
  await builder.command('/give Builder gold_block', /gold_block/);
  await builder.equip('gold_block');
  const block = spawn.offset(-3, 0, 5);
  await builder.bot._genericPlace(builder.bot.blockAt(block.minus(UP)), UP, {});
  await builder.until('the block', () => builder.bot.blockAt(block).name === 'gold_block');
  await server.command('ban Rogue for stealing', /is banned/);
  await server.command('whitelist add Friend', /is on the whitelist/);
  await builder.quit();
  return { block };
}

async function enterHall(client) {
  await client.movedBy(() => client.command('/dungeon enter kept:hall', /You enter hall/));
  const [choice] = await offer(client);
  await pick(client, choice);
  return choice.name;
}

/** He wins a run, and has no room for the prize. */
async function hoard(server) {
  const hoarder = await arrive(server, 'Hoarder', { operator: true });
  const room = () => hoarder.bot.inventory.emptySlotCount();
  await server.command(`give Hoarder cobblestone ${room() * 64}`, /Gave/);
  await hoarder.until('a full inventory', () => room() === 0);
  await enterHall(hoarder);
  await liftOnto(server, hoarder, 'gold_block');
  await hoarder.chat.expect(/More is waiting for you/);
  await hoarder.until('the way back', () => hoarder.world !== DUNGEON_WORLD && room() === 0);
  const told = { coins: await hoarder.balance(), stock: hoarder.stock };
  await hoarder.quit();
  return told;
}

/** She has completed the site once, and is halfway through it again. */
async function dig(server) {
  const digger = await arrive(server, 'Digger');
  const { reference } = await survey(digger);
  await digger.command('/site activate', /^Kept Cairn wakes/);
  assert.match(await work(digger), /You completed/);
  await digger.until('the relic', () => digger.items.some(({ name }) => /Relic/.test(name)));
  await server.command(`site reset ${reference}`, /can be woken again/);
  await digger.command('/site posture breach', /Breach/);
  const [, knowledge] = await digger.command('/site status', /Knowledge: (\d+)/);
  await digger.command('/site activate', /^Kept Cairn wakes/);
  await work(digger, { upTo: 1 });
  await digger.until('one objective', () => / 1\/2$/.test(siteBar(digger)?.title));
  const told = { reference, knowledge: Number(knowledge), items: digger.items };
  return { ...told, coins: await digger.balance() };
}

/** He is in mid-wave with a kit and a powerup, and his own things are in a locker. */
async function delve(server) {
  const delver = await arrive(server, 'Delver', { operator: true });
  const pupil = await arrive(server, 'Pupil');
  const { stock } = delver;
  const powerup = await enterHall(delver);
  await delver.command('/party invite Pupil', /You invited/);
  await pupil.command('/party accept', /joined the party/);
  const told = { run: await runOf(delver), powerup, stock, coins: await delver.balance() };
  await liftOnto(server, delver, 'lodestone');
  await delver.until('the wave', () => enemies(delver).length === 2);
  return told;
}

const folder = join(STORED, process.argv[2]);
if (!existsSync(folder)) await copy(SETUP, join(STORED, (await storedVersions()).at(-1)), folder);

const server = await Server.start({ prepare: (dir) => copy(SETUP, folder, dir) });
try {
  const terrain = await learnTerrain(server);
  const [wanderer, builder] = await Promise.all([wander(server), build(server)]);
  const [hoarder, digger] = await Promise.all([hoard(server), dig(server)]);
  const delver = await delve(server);
  assert.equal(await server.stop(), 0);
  assert.deepEqual(server.errors(), []);
  assert.ok(!existsSync(join(server.dir, 'sojourn.db-wal')), 'A part is still in the WAL');

  await copy(['sojourn.db'], server.dir, folder);
  const told = { terrain, wanderer, builder, hoarder, digger, delver };
  await writeFile(join(folder, 'told.json'), `${JSON.stringify(told, null, 2)}\n`);
  console.log(`Wrote ${folder}`);
} catch (error) {
  console.error(server.log.lines.slice(-25).join('\n'));
  throw error;
} finally {
  await server.dispose();
}
