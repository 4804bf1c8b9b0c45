// Plays site events with nothing but what the server shows an ordinary player.
import { mkdir, readFile, readdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import vec3 from 'vec3';
import { enemies, fight } from './combat.js';
import { walkTo } from './walking.js';

const BUNDLED = join(
  import.meta.dirname,
  '../../engine/src/main/resources/sojourn/pack/data/sojourn/sites',
);
const PLACE = /at (-?\d+) (-?\d+) (-?\d+)/;

/** Each task's first words, and how near to its node the player must be, in blocks. */
const TASK_RANGE = {
  'Hold the ring': 3.3,
  'Brush the mound': 3.3,
  'Defeat the warden': 0,
  'Stand by the core': 1.5,
  'Carry the core': 0,
};
const TASK = new RegExp(`^(${Object.keys(TASK_RANGE).join('|')})`);
const ENDING = /You completed|You retreated|collapsed, with/;

/** Enemies this close are dealt with before any work. */
const THREAT_RANGE = 5;

/** The bundled site types, by id. */
export async function bundledSiteTypes() {
  const types = {};
  for (const file of await readdir(BUNDLED)) {
    types[`sojourn:${basename(file, '.json')}`] = JSON.parse(await readFile(join(BUNDLED, file)));
  }
  return types;
}

/** Writes site types, by id, as a datapack in a server's folder. */
export async function installSiteTypes(dir, types) {
  const pack = join(dir, 'datapacks', 'sites');
  for (const [id, type] of Object.entries(types)) {
    const [namespace, name] = id.split(':');
    const folder = join(pack, 'data', namespace, 'sites');
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, `${name}.json`), JSON.stringify(type));
  }
  await writeFile(join(pack, 'pack.mcmeta'), '{"pack": {"description": "Short sites"}}');
  return pack;
}

/** The place that a line of chat names. */
export const parsePosition = (line) => vec3(...PLACE.exec(line).slice(1).map(Number));

export const siteBar = (client) => client.bossBars.find(({ title }) => /stability/.test(title));

/** Right-clicks the air with an item, and waits for a line of chat that matches. */
export async function useItem(client, material, answer) {
  await client.equip(material);
  const since = client.chat.mark();
  client.bot.activateItem();
  try {
    return await client.chat.expect(answer, { since });
  } finally {
    client.bot.deactivateItem();
  }
}

/** Surveys with the spyglass. */
export async function survey(client) {
  const since = client.chat.mark();
  const { input } = await useItem(client, 'spyglass', /^Surveyed/);
  const [, reference] = await client.chat.expect(/^Reference: (\S+)/, { since });
  return { line: input, reference, anchor: parsePosition(input) };
}

/** Teleports a player to a block with the console's `tp`. */
export function teleportTo(server, client, { x, y, z }) {
  const command = `tp ${client.bot.username} ${x + 0.5} ${y} ${z + 0.5}`;
  return client.movedBy(() => server.command(command, /Teleported/));
}

/**
 * Does the objectives of the player's site until it ends, and returns the outcome's chat line.
 *
 * @param {import('./client.js').Client} client
 * @param {object} [options]
 * @param {number} [options.upTo] stops early once that many objectives are done
 * @param {(line: string) => void} [options.say]
 */
export async function playSite(client, { upTo = Infinity, seconds = 120, say = () => {} } = {}) {
  const since = client.chat.mark();
  const deadline = Date.now() + seconds * 1000;
  const ending = () => client.chat.lines.slice(since).find((line) => ENDING.test(line));
  const done = () => Number(/(\d+)\/\d+$/.exec(siteBar(client)?.title)?.[1] ?? 0);
  let lastTask;
  while (!ending() && done() < upTo) {
    if (Date.now() > deadline) throw new Error(`Still at ${lastTask} after ${seconds} s`);
    const [before, moves] = [done(), client.moves];
    const over = () => ending() || done() !== before || client.moves !== moves;
    const task = await nextTask(client, ending);
    if (!task) continue;
    if (task.name !== lastTask) say(`Next: ${task.line}`);
    lastTask = task.name;
    await workOnTask(client, task, over);
  }
  return ending();
}

async function nextTask(client, ending) {
  const since = client.chat.mark();
  client.bot.chat('/site status');
  const lines = () => client.chat.lines.slice(since).filter((line) => TASK.test(line));
  await client.until('the open nodes', () => ending() || lines().length > 0);
  await client.bot.waitForTicks(2);
  const tasks = lines().map((line) => {
    const [kind] = TASK.exec(line);
    return { line, kind, at: parsePosition(line), name: `${kind} ${parsePosition(line)}` };
  });
  const cost = ({ kind, at }) => (kind === 'Carry the core' ? 0 : at.distanceTo(client.position));
  return tasks.sort((one, other) => cost(one) - cost(other))[0];
}

/** Works on a task or fights nearby enemies, until something changes or 8 seconds pass. */
async function workOnTask(client, { kind, at }, over) {
  const { bot } = client;
  const within = kind === 'Defeat the warden' ? 24 : 16;
  const until = Date.now() + 8000;
  const changed = () => over() || Date.now() > until;
  if (enemies(client, within).length > 0) {
    await client.equip('iron_sword');
    await fight(client, () => changed() || enemies(client, within).length === 0, { within });
    return;
  }
  const interrupted = () => changed() || enemies(client, THREAT_RANGE).length > 0;
  const clean = cleanGround(client, at, TASK_RANGE[kind]);
  await walkTo(client, clean ?? at, { range: clean ? 0 : 1, unless: interrupted });
  if (interrupted()) return;
  if (bot.food < 18) await eat(client);
  if (kind === 'Brush the mound') {
    await client.equip('brush');
    await bot.activateBlock(bot.blockAt(at.offset(0, -1, 0)));
  }
  const { health } = bot;
  const lifted = () =>
    kind === 'Stand by the core' && /Carry the core/.test(client.overlays.lines.at(-1));
  const blighted = () => clean && isBlighted(client, clean);
  await client.until(
    'the work',
    () => interrupted() || lifted() || blighted() || bot.health < health,
  );
}

const isBlighted = (client, feet) => client.bot.blockAt(feet.offset(0, -1, 0))?.name === 'sculk';

/** If blight lies around a node, returns the nearest clean block in reach of it to stand on. */
function cleanGround(client, node, reach) {
  const isSolid = (at) => client.bot.blockAt(at)?.boundingBox === 'block';
  const steps = [-3, -2, -1, 0, 1, 2, 3];
  const footings = steps
    .flatMap((x) => steps.flatMap((z) => [-1, 0, 1].map((y) => node.offset(x, y, z))))
    .filter((at) => at.distanceTo(node) <= reach && isSolid(at.offset(0, -1, 0)))
    .filter((at) => !isSolid(at) && !isSolid(at.offset(0, 1, 0)));
  const clean = footings.filter((at) => !isBlighted(client, at));
  const away = (at) => at.distanceTo(client.position);
  return clean.length < footings.length ? clean.sort((a, b) => away(a) - away(b))[0] : undefined;
}

async function eat(client) {
  if (!client.items.some((item) => item.material === 'bread')) return;
  await client.equip('bread');
  client.bot.activateItem();
  await client.bot.waitForTicks(36);
}
