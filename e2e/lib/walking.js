import pathfinding from 'mineflayer-pathfinder';

const { pathfinder, Movements, goals } = pathfinding;

/** In blocks a tick. A player who is slower than this slides no further than a tenth of a block. */
const AT_REST = 0.04;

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
      () => unless?.() || hasStoppedAt(client, goal),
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
      () => hasStoppedAt(client, goal),
    ),
  );
}

/** Follows an entity until `work` completes. */
export function follow(client, entity, range, work) {
  return withGoal(client, new goals.GoalFollow(entity, range), work);
}

async function withGoal(client, goal, work) {
  const { bot } = client;
  if (!bot.pathfinder) loadPathfinder(bot);
  const setGoal = () => bot.pathfinder.setGoal(goal, goal instanceof goals.GoalFollow);
  setGoal();
  // The pathfinder does not search again when chunks arrive late, or after knockback.
  const repathTimer = setInterval(() => {
    if (!bot.pathfinder.isMoving() && !goal.isEnd(client.position.floored())) setGoal();
  }, 1000);
  // Hungry players cannot sprint.
  const updateSprinting = () => (bot.pathfinder.movements.allowSprinting = bot.food > 6);
  updateSprinting();
  bot.on('health', updateSprinting);
  try {
    return await work();
  } finally {
    clearInterval(repathTimer);
    bot.off('health', updateSprinting);
    bot.pathfinder.setGoal(null);
    bot.clearControlStates();
  }
}

function hasStoppedAt(client, goal) {
  const { onGround, velocity } = client.bot.entity;
  const isStill = onGround && Math.hypot(velocity.x, velocity.z) < AT_REST;
  return isStill && goal.isEnd(client.position.floored());
}

/** Limits the pathfinder to key presses. By default it also sets velocity and position directly. */
function loadPathfinder(bot) {
  let simulated;
  bot.on('physicsTick', () => {
    simulated = { position: bot.entity.position.clone(), velocity: bot.entity.velocity.clone() };
  });
  bot.loadPlugin(pathfinder);
  bot.on('physicsTick', () => Object.assign(bot.entity, simulated));

  const movements = new Movements(bot);
  Object.assign(movements, { canDig: false, allow1by1towers: false, scafoldingBlocks: [] });
  bot.pathfinder.setMovements(movements);
}
