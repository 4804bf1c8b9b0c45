import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import nbt from 'prismarine-nbt';

const SECTOR = 4096;
const ZLIB = 2;

/** The data version of Minecraft 1.21.8. */
const DATA_VERSION = 4440;

const compounds = (values) => nbt.list(nbt.comp(values));

/**
 * @typedef {object} Chunk
 * @property {number} x from 0 to 31, as is `z`
 * @property {number} z
 * @property {number} ground the height of a player's feet, a multiple of 16
 * @property {string} [block] what the 16 layers below that are made of
 * @property {string} [biome]
 * @property {boolean} [upgraded] whether it is from 1.17, and not yet extended below y=0
 */

/** @param {Chunk} chunk */
function chunkTag({ x, z, ground, block = 'stone', biome = 'minecraft:plains', upgraded }) {
  const section = (y, name) => ({
    Y: nbt.byte(y),
    block_states: nbt.comp({ palette: compounds([{ Name: nbt.string(`minecraft:${name}`) }]) }),
    biomes: nbt.comp({ palette: nbt.list(nbt.string([biome])) }),
  });
  const retrogen = nbt.comp({ target_status: nbt.string('minecraft:heightmaps') });
  return nbt.comp(
    {
      DataVersion: nbt.int(DATA_VERSION),
      Status: nbt.string(upgraded ? 'minecraft:empty' : 'minecraft:full'),
      ...(upgraded && { below_zero_retrogen: retrogen }),
      xPos: nbt.int(x),
      zPos: nbt.int(z),
      sections: compounds([section(ground / 16 - 1, block), section(ground / 16, 'air')]),
    },
    '',
  );
}

/**
 * Writes the region file at 0,0 of a dimension's folder, in place of any that is there.
 *
 * @param {string} folder
 * @param {Chunk[]} chunks
 */
export async function writeRegion(folder, chunks) {
  const file = Buffer.alloc((2 + chunks.length) * SECTOR);
  chunks.forEach((chunk, index) => {
    const sector = 2 + index;
    const packed = deflateSync(nbt.writeUncompressed(chunkTag(chunk)));
    file.writeUInt32BE((sector << 8) | 1, (chunk.z * 32 + chunk.x) * 4);
    file.writeUInt32BE(packed.length + 1, sector * SECTOR);
    file.writeUInt8(ZLIB, sector * SECTOR + 4);
    packed.copy(file, sector * SECTOR + 5);
  });
  await mkdir(join(folder, 'region'), { recursive: true });
  await writeFile(join(folder, 'region', 'r.0.0.mca'), file);
}

/** Writes `level.dat`, with a spawn of `{x, y, z}` and a border of `{x, z, size}`. */
export function writeLevel(folder, { spawn, border }) {
  const data = nbt.comp({
    SpawnX: nbt.int(spawn.x),
    SpawnY: nbt.int(spawn.y),
    SpawnZ: nbt.int(spawn.z),
    BorderCenterX: nbt.double(border.x),
    BorderCenterZ: nbt.double(border.z),
    BorderSize: nbt.double(border.size),
  });
  const bytes = nbt.writeUncompressed(nbt.comp({ Data: data }, ''));
  return writeFile(join(folder, 'level.dat'), gzipSync(bytes));
}
