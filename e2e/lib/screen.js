import vec3 from 'vec3';
import { plainText } from './client.js';

const REMOVE = 1;

/** Tracks the sidebar, toasts, particles and displays. Create it before the server sends them. */
export class Screen {
  /** The titles of the advancement toasts so far. */
  toasts = [];

  /** The kinds of particle so far. */
  particles = new Set();

  #client;
  #title;
  #lines = new Map();

  /** @param {import('./client.js').Client} client */
  constructor(client) {
    this.#client = client;
    const packets = client.bot._client;
    packets.on('scoreboard_objective', ({ action, displayText }) => {
      this.#title = action === REMOVE ? undefined : plainText(displayText);
    });
    packets.on('teams', ({ team, mode, prefix }) => {
      if (mode === 'remove') this.#lines.delete(team);
      else if (prefix) this.#lines.set(team, plainText(prefix).trim());
    });
    packets.on('advancements', ({ advancementMapping }) => {
      this.toasts.push(
        ...advancementMapping.map(({ value }) => plainText(value.displayData.title)),
      );
    });
    packets.on('world_particles', ({ particle }) => this.particles.add(particle.type));
  }

  /** The title and the lines, or nothing. */
  get sidebar() {
    return this.#title === undefined ? [] : [this.#title, ...this.#lines.values()];
  }

  /** Waits for a line of the sidebar that matches. */
  sidebarLine(pattern) {
    return this.#client.until(`${pattern} on the sidebar`, () =>
      this.sidebar.find((line) => pattern.test(line)),
    );
  }

  /** Where the block displays of one kind of block stand. */
  displays(block) {
    return this.#entities('block_display')
      .filter((entity) => this.#isBlock(this.#field(entity, 'block_state'), block))
      .map((entity) => vec3(entity.position));
  }

  /** The floating texts. */
  get labels() {
    return this.#entities('text_display').map((entity) => plainText(this.#field(entity, 'text')));
  }

  get wolves() {
    return this.#entities('wolf');
  }

  #entities(name) {
    return Object.values(this.#client.bot.entities).filter((entity) => entity.name === name);
  }

  #field(entity, key) {
    const { metadataKeys } = this.#client.bot.registry.entitiesByName[entity.name];
    return entity.metadata[metadataKeys.indexOf(key)];
  }

  #isBlock(state, name) {
    return this.#client.bot.registry.blocksByStateId[state]?.name === name;
  }
}
