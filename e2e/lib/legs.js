import pathfinding from 'mineflayer-pathfinder';

const { pathfinder, Movements, goals } = pathfinding;

/**
 * Walks to within `range` blocks of a place, as an ordinary player must: no digging, no building.
 *
 * @param {import('./client.js').Client} client
 * @param {import('vec3').Vec3} place
 * @param {object} [options]
 * @param {() => unknown} [options.unless] ends the walk early by giving something truthy
 */
export async function walkTo(client, place, { range = 0, seconds = 60, unless } = {}) {
  const { bot } = client;
  const { x, y, z } = place.floored();
  const goal = new goals.GoalNear(x, y, z, range);
  await withGoal(client, goal, () =>
    client.until(
      `${bot.username} to walk from ${client.position.floored()} to ${place.floored()}`,
      () => {
        // The finder gives up on a goal whose chunks had not come, or from which it was knocked.
        if (!bot.pathfinder.isMoving() && !bot.pathfinder.goal) bot.pathfinder.setGoal(goal);
        return unless?.() || (bot.entity.onGround && goal.isEnd(client.position.floored()));
      },
      { seconds },
    ),
  );
}

/** Walks anywhere that is so many blocks from here. */
export function walkAway(client, blocks) {
  const { x, z } = client.position.floored();
  const goal = new goals.GoalInvert(new goals.GoalNearXZ(x, z, blocks));
  return withGoal(client, goal, () =>
    client.until(
      `${client.bot.username} to walk ${blocks} blocks from ${client.position.floored()}`,
      () => client.bot.entity.onGround && goal.isEnd(client.position.floored()),
    ),
  );
}

/** Keeps after an entity for as long as `work` takes. */
export function follow(client, entity, range, work) {
  return withGoal(client, new goals.GoalFollow(entity, range), work);
}

async function withGoal(client, goal, work) {
  const { bot } = client;
  if (!bot.pathfinder) {
    bot.loadPlugin(pathfinder);
    const movements = new Movements(bot);
    Object.assign(movements, { canDig: false, allow1by1towers: false, scafoldingBlocks: [] });
    bot.pathfinder.setMovements(movements);
  }
  const setOff = () => bot.pathfinder.setGoal(goal, goal instanceof goals.GoalFollow);
  setOff();
  // The finder does not look again when it is knocked away from an enemy that stands still.
  const nudge = setInterval(() => {
    if (!bot.pathfinder.isMoving() && !goal.isEnd(client.position.floored())) setOff();
  }, 1000);
  try {
    return await work();
  } finally {
    clearInterval(nudge);
    bot.pathfinder.setGoal(null);
    bot.clearControlStates();
  }
}
