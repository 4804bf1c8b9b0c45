// Sends the packets of key presses directly, so that mineflayer does not predict their results.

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
