// What the game sends for a key, with none of mineflayer's guesses at the result.

const press = (status) => (client) =>
  client.bot._client.write('block_dig', {
    status,
    location: { x: 0, y: 0, z: 0 },
    face: 0,
    sequence: 0,
  });

/** Q: drops one of what is in the hand. */
export const dropOne = press(4);

/** F: swaps what is in the two hands. */
export const swapHands = press(6);
