import assert from 'node:assert/strict';
import vec3 from 'vec3';
import { plainText } from './client.js';

/** The sides of a block, as the protocol numbers them. */
const SIDES = [
  [0, -1, 0],
  [0, 1, 0],
  [0, 0, -1],
  [0, 0, 1],
  [-1, 0, 0],
  [1, 0, 0],
].map((side) => vec3(side));

const SOUTH = 3;

const BLOCK_BEHIND = {
  item_frame: 'gold_block',
  painting: 'diamond_block',
  armor_stand: 'emerald_block',
  cow: 'iron_block',
};

/**
 * Checks what a client sees of the entities in the test pack's `show:gallery`.
 *
 * @returns {Promise<string>} the direction that the room faces
 */
export async function checkGallery(client) {
  const { bot } = client;
  const field = (entity, key) =>
    entity.metadata[bot.registry.entitiesByName[entity.name].metadataKeys.indexOf(key)];
  const front = (entity) =>
    ['item_frame', 'painting'].includes(entity.name)
      ? SIDES[field(entity, 'direction') ?? SOUTH]
      : vec3([-Math.sin(entity.yaw), 0, -Math.cos(entity.yaw)].map(Math.round));
  const find = (name) => Object.values(bot.entities).find((entity) => entity.name === name);
  const back = (entity) => entity && bot.blockAt(entity.position.minus(front(entity)))?.name;

  for (const [name, block] of Object.entries(BLOCK_BEHIND)) {
    await client.until(`the ${name} with its back to ${block}`, () => back(find(name)) === block);
  }
  const stand = find('armor_stand');
  await client.until('the helmet', () => stand.equipment.some((it) => it?.name === 'iron_helmet'));
  assert.equal(plainText(field(stand, 'custom_name')), 'Usher');
  assert.equal(field(stand, 'head_pose').pitch, 20);
  assert.equal(field(find('item_frame'), 'item').itemId, bot.registry.itemsByName.compass.id);
  return front(find('item_frame')).toString();
}
