package dev.sojourn.engine.simulation;

import dev.sojourn.common.player.ActivityRegistry;
import dev.sojourn.common.sim.CommitSink;
import dev.sojourn.common.sim.SimHostSaves;
import dev.sojourn.common.sim.SimServer;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.game.Entities;
import dev.sojourn.platform.game.GameWorlds;
import dev.sojourn.platform.game.Instances;
import dev.sojourn.platform.game.Inventories;
import dev.sojourn.platform.game.InventorySnapshots;

/**
 * A deliberate defect between the engine and its ports. Each method wraps the real implementation.
 */
interface PlantedBug {
  PlantedBug NONE = new PlantedBug() {};

  default CommitSink store(CommitSink real) {
    return real;
  }

  /** The port that sites give tools and take costs with. */
  default Inventories inventories(SimServer server) {
    return server.inventories;
  }

  default InventorySnapshots inventorySnapshots(SimServer server) {
    return server.inventorySnapshots;
  }

  /** The player files of a host that saves late. */
  default SimHostSaves hostSaves() {
    return new SimHostSaves();
  }

  default Instances instances(Instances real) {
    return real;
  }

  default GameWorlds worlds(GameWorlds real) {
    return real;
  }

  /** The port that sites spawn guardians with, and that dungeons spawn hazards with. */
  default Entities entities(Entities real) {
    return real;
  }

  default Scheduler scheduler(Scheduler real) {
    return real;
  }

  /** The registry in which random teleport claims its players. */
  default ActivityRegistry activities(ActivityRegistry real) {
    return real;
  }
}
