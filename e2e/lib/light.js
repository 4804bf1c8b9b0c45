const SECTION_BYTES = 2048;

/**
 * The light that a client has been sent. mineflayer's own copy reads each row of 16 blocks in the
 * wrong byte order, so this reads the packets.
 */
export class Light {
  /** @type {Map<string, {sky: Map<number, number[]>, block: Map<number, number[]>}>} */
  #chunks = new Map();
  #bot;

  /** @param {import('mineflayer').Bot} bot */
  constructor(bot) {
    this.#bot = bot;
    bot._client.on('map_chunk', (packet) => {
      this.#chunks.delete(`${packet.x},${packet.z}`);
      this.#readPacket(`${packet.x},${packet.z}`, packet);
    });
    bot._client.on('update_light', (packet) =>
      this.#readPacket(`${packet.chunkX},${packet.chunkZ}`, packet),
    );
    bot._client.on('unload_chunk', (packet) =>
      this.#chunks.delete(`${packet.chunkX},${packet.chunkZ}`),
    );
  }

  /** @returns {number | undefined} 0 to 15, or nothing if none was sent for that place */
  sky(position) {
    return this.#level('sky', position);
  }

  block(position) {
    return this.#level('block', position);
  }

  #level(kind, position) {
    const { x, y, z } = position.floored();
    // Light has one more section below the world than blocks do.
    const section = ((y - this.#bot.game.minY) >> 4) + 1;
    const bytes = this.#chunks.get(`${x >> 4},${z >> 4}`)?.[kind].get(section);
    const cell = ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
    return bytes && (bytes[cell >> 1] >> ((cell & 1) * 4)) & 15;
  }

  #readPacket(key, packet) {
    const chunk = this.#chunks.get(key) ?? { sky: new Map(), block: new Map() };
    this.#chunks.set(key, chunk);
    store(chunk.sky, packet.skyLightMask, packet.emptySkyLightMask, packet.skyLight);
    store(chunk.block, packet.blockLightMask, packet.emptyBlockLightMask, packet.blockLight);
  }
}

const DARK = new Uint8Array(SECTION_BYTES);

function store(sections, mask, emptyMask, arrays) {
  bitsOf(emptyMask).forEach((section) => sections.set(section, DARK));
  bitsOf(mask).forEach((section, index) => sections.set(section, Uint8Array.from(arrays[index])));
}

/** The set bits of a mask, which comes as longs that are each a high and a low half. */
function bitsOf(mask) {
  const halves = mask.flatMap(([high, low]) => [low, high]);
  const bits = Array.from({ length: halves.length * 32 }, (_, bit) => bit);
  return bits.filter((bit) => (halves[bit >> 5] >>> (bit & 31)) & 1);
}
