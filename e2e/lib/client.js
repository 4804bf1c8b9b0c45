import { connect } from 'node:net';
import mineflayer from 'mineflayer';
import loadChat from 'prismarine-chat';
import { Light } from './light.js';
import { matchVanillaClient } from './vanilla-client.js';
import { openSlowLink } from './slow-link.js';
import { Transcript } from './transcript.js';
import { until } from './until.js';

const VERSION = '26.1';
const ChatMessage = loadChat(VERSION);

/** The plain text of a component, in any of the forms that packets and items carry one. */
export function plainText(component) {
  return component ? ChatMessage.fromNotch(component).toString() : '';
}

/** A real protocol client. Its state comes only from the packets that the server sends. */
export class Client {
  /** Why the connection ended, once it has. */
  ended;

  /** The dimension's name, such as `minecraft:overworld`. */
  world;

  /** How many times the server has set the player's position. */
  moves = 0;

  /** @type {Map<string, {title: string, progress: number}>} */
  #bossBars = new Map();

  /** With a `delay` or a `jitter`, it connects over a slow link: see `openSlowLink`. */
  constructor(port, username, { locale = 'en_us', ...link } = {}) {
    const overSlowLink = async (connection) =>
      connection.setSocket(connect(await openSlowLink(port, link), '127.0.0.1'));
    this.bot = mineflayer.createBot({
      host: '127.0.0.1',
      port,
      connect: link.delay || link.jitter ? overSlowLink : undefined,
      username,
      auth: 'offline',
      version: VERSION,
      hideErrors: true,
      logErrors: false,
    });
    const assertAlive = () => this.assertConnected();
    this.chat = new Transcript(assertAlive);
    /** Action bars, titles and subtitles. */
    this.overlays = new Transcript(assertAlive);
    this.light = new Light(this.bot);
    this.bot.loadPlugin(matchVanillaClient);
    this.bot.once('login', () => this.bot.setSettings({ locale }));
    this.#listen();
  }

  get position() {
    return this.bot.entity.position.clone();
  }

  get bossBars() {
    return [...this.#bossBars.values()];
  }

  /** Every stack that the player carries, armour and off hand included. */
  get items() {
    return this.bot.inventory.slots.filter(Boolean).map((item) => ({
      slot: item.slot,
      material: item.name,
      count: item.count,
      name: plainText(item.customName),
      lore: (item.customLore ?? []).map(plainText),
    }));
  }

  /** How many of each material the player carries. */
  get stock() {
    const stock = {};
    for (const { material, count } of this.items) stock[material] = (stock[material] ?? 0) + count;
    return stock;
  }

  /** Runs `/balance`. The pattern is anchored because reward messages mention coins too. */
  async balance() {
    return Number(
      (await this.command('/balance', /^You have ([\d,]+) coins/))[1].replaceAll(',', ''),
    );
  }

  /** Waits until the player has been placed, and has the chunks all around them. */
  arrive() {
    const around = [-16, 0, 16].flatMap((x) => [-16, 0, 16].map((z) => [x, 0, z]));
    return this.until(
      'the chunks around the player',
      () => this.moves > 0 && around.every((to) => this.bot.blockAt(this.position.offset(...to))),
    );
  }

  /** Sends a command, and waits for a line of chat that matches. */
  command(line, answer) {
    const since = this.chat.mark();
    this.bot.chat(line);
    return this.chat.expect(answer, { since });
  }

  /** Does something that should make the server move the player, and waits until they are there. */
  async movedBy(action, options) {
    const before = this.moves;
    const result = await action();
    await this.until('the player to be moved', () => this.moves > before, options);
    await this.arrive();
    return result;
  }

  /** Puts a carried item, chosen by material, in the main hand or elsewhere. */
  async equip(material, place = 'hand') {
    const item = await this.until(`a ${material} in the inventory`, () =>
      this.bot.inventory.slots.find((slot) => slot?.name === material),
    );
    await this.bot.equip(item, place);
  }

  /** As `until`, but it fails at once if the connection is lost. */
  until(what, probe, options) {
    return until(what, async () => (await probe()) || this.assertConnected(), options);
  }

  assertConnected() {
    if (this.ended) throw new Error(`${this.bot.username} was disconnected: ${this.ended}`);
  }

  disconnect() {
    if (!this.ended) this.bot.end();
  }

  async quit() {
    this.disconnect();
    await until('the connection to close', () => this.ended);
  }

  #listen() {
    const { bot } = this;
    bot.on('messagestr', (text) => {
      this.chat.lines.push(...text.split('\n'));
      if (process.env.SOJOURN_ECHO) console.error(`[${bot.username}] ${text}`);
    });
    bot.on('forcedMove', () => this.moves++);
    bot.on('kicked', (reason) => (this.ended ??= plainText(reason)));
    bot.on('error', (error) => (this.ended ??= error.message));
    bot.on('end', (reason) => (this.ended ??= reason));
    for (const packet of ['login', 'respawn']) {
      bot._client.on(packet, ({ worldState }) => (this.world = worldState.name));
    }
    for (const packet of ['action_bar', 'set_title_text', 'set_title_subtitle']) {
      bot._client.on(packet, ({ text }) => this.overlays.lines.push(plainText(text)));
    }
    bot._client.on('boss_bar', (packet) => this.#updateBossBar(packet));
  }

  #updateBossBar({ entityUUID, action, title, health }) {
    const REMOVE = 1;
    if (action === REMOVE) {
      this.#bossBars.delete(entityUUID);
      return;
    }
    const bar = this.#bossBars.get(entityUUID);
    this.#bossBars.set(entityUUID, {
      title: title ? plainText(title) : bar?.title,
      progress: health ?? bar?.progress,
    });
  }
}
