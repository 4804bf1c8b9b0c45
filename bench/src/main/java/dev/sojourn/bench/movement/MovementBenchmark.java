package dev.sojourn.bench.movement;

import static dev.sojourn.bench.measure.BenchmarkTarget.atMost;

import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.BenchmarkContext;
import dev.sojourn.bench.measure.BenchmarkReport;
import dev.sojourn.bench.measure.InterleavedTimer;
import dev.sojourn.bench.measure.InterleavedTimer.TimedWorkload;
import dev.sojourn.minestom.movement.MovementValidator;
import dev.sojourn.minestom.schedule.MinestomScheduler;
import dev.sojourn.minestom.world.MinestomWorlds;
import dev.sojourn.platform.EventBus;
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
  public void run(BenchmarkContext bench, BenchmarkReport report) throws Exception {
    ServerProcess process = MinecraftServer.updateProcess();
    MinestomWorlds worlds =
        new MinestomWorlds(process, new MinestomScheduler(process), new EventBus());
    CorridorWalkClient trusted = new CorridorWalkClient(process, corridor(process));
    CorridorWalkClient swept = new CorridorWalkClient(process, corridor(process));
    CorridorWalkClient checked = new CorridorWalkClient(process, corridor(process));
    swept.player().eventNode().addListener(PlayerMoveEvent.class, MovementBenchmark::sweep);
    MovementValidator validator =
        new MovementValidator(process, worlds, checked.player()::equals, checked::nanoTime);

    bench.progress("Timing moves");
    InterleavedTimer timer = new InterleavedTimer();
    TimedWorkload least = timer.register(CorridorWalkClient.MOVES, trusted::walk);
    TimedWorkload baseline = timer.register(CorridorWalkClient.MOVES, swept::walk);
    TimedWorkload figure = timer.register(CorridorWalkClient.MOVES, checked::walk);
    timer.run(Duration.ofSeconds(20));

    report.ratio("A checked move / a swept one", figure.micros(), baseline.micros(), "µs");
    report.ratio("A checked move / a trusted one", figure.micros(), least.micros(), "µs");
    report.figure(
        "The checks of %d players, as a share of a tick".formatted(PLAYERS),
        100 * PLAYERS * (figure.micros() - least.micros()) / TICK_MICROS,
        "%",
        atMost(1));
    report.figure("Moves that were refused", (double) validator.setbacks(), "", atMost(0));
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
    instance.setGenerator(
        unit -> unit.modifier().fillHeight(0, CorridorWalkClient.FEET + 5, Block.STONE));
    for (int x = 0; x < 16; x++) {
      for (int y = CorridorWalkClient.FEET; y < CorridorWalkClient.FEET + 4; y++) {
        instance.setBlock(x, y, CorridorWalkClient.Z, Block.AIR);
      }
    }
    return instance;
  }
}
