package dev.sojourn.bench.movement;

import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.Race;
import dev.sojourn.bench.measure.Scorecard;
import dev.sojourn.bench.measure.Target;
import dev.sojourn.bench.measure.Workbench;
import dev.sojourn.core.platform.Events;
import dev.sojourn.minestom.movement.MovementValidator;
import dev.sojourn.minestom.schedule.MinestomScheduler;
import dev.sojourn.minestom.world.MinestomWorlds;
import java.time.Duration;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerProcess;
import net.minestom.server.collision.CollisionUtils;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.event.player.PlayerMoveEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;

/** Compares the cost of a validated move with a collision sweep and with no check. */
public final class MovementBenchmark implements Benchmark {
  private static final int PLAYERS = 150;
  private static final double TICK_MICROS = 50_000;

  @Override
  public void run(Workbench bench, Scorecard card) throws Exception {
    ServerProcess process = MinecraftServer.updateProcess();
    MinestomWorlds worlds =
        new MinestomWorlds(process, new MinestomScheduler(process), new Events());
    Walker trusted = new Walker(process, corridor(process));
    Walker swept = new Walker(process, corridor(process));
    Walker checked = new Walker(process, corridor(process));
    swept.player().eventNode().addListener(PlayerMoveEvent.class, MovementBenchmark::sweep);
    MovementValidator validator =
        new MovementValidator(process, worlds, checked.player()::equals, checked::nanoTime);

    bench.progress("Timing moves");
    Race race = new Race();
    Race.Runner least = race.enter(Walker.MOVES, trusted::walk);
    Race.Runner baseline = race.enter(Walker.MOVES, swept::walk);
    Race.Runner figure = race.enter(Walker.MOVES, checked::walk);
    race.run(Duration.ofSeconds(20));

    card.ratio("A checked move / a swept one", figure.micros(), baseline.micros(), "µs");
    card.ratio("A checked move / a trusted one", figure.micros(), least.micros(), "µs");
    card.figure(
        "The checks of %d players, as a share of a tick".formatted(PLAYERS),
        100 * PLAYERS * (figure.micros() - least.micros()) / TICK_MICROS,
        "%",
        Target.atMost(1));
    card.figure("Moves that were refused", (double) validator.setbacks(), "", Target.atMost(0));
  }

  /** The usual check on Minestom. It stops a move through a wall, and neither flight nor speed. */
  private static void sweep(PlayerMoveEvent event) {
    Vec step = event.getNewPosition().sub(event.getPlayer().getPosition()).asVec();
    Vec reached = CollisionUtils.handlePhysics(event.getPlayer(), step).newPosition().asVec();
    event.setCancelled(reached.distanceSquared(event.getNewPosition()) > 0.01);
  }

  /** It is one block wide and runs along x, so that every move has blocks on three sides. */
  private static Instance corridor(ServerProcess process) {
    Instance instance = process.instance().createInstanceContainer();
    instance.setGenerator(unit -> unit.modifier().fillHeight(0, Walker.FEET + 5, Block.STONE));
    for (int x = 0; x < 16; x++) {
      for (int y = Walker.FEET; y < Walker.FEET + 4; y++) {
        instance.setBlock(x, y, Walker.Z, Block.AIR);
      }
    }
    return instance;
  }
}
