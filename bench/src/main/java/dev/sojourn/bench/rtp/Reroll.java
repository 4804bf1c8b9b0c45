package dev.sojourn.bench.rtp;

import dev.sojourn.core.command.Command;
import dev.sojourn.core.ground.Footing;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.ground.SpotFinder;
import dev.sojourn.core.ground.Stratum;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.ChunkPos;
import java.util.SplittableRandom;

/**
 * The baseline, {@code /reroll}: a random column, an asynchronous load of its chunk and our own
 * safety rule, up to 32 times, with no cache and no memory.
 */
final class Reroll {
  private static final int TRIES = 32;

  private final World world;
  private final int radius;
  private final SpotFinder finder = new SpotFinder(SafetyRule.standard(), Stratum.SURFACE);
  private final SplittableRandom random = new SplittableRandom(1);

  /** It lands within a square of {@code radius} blocks around 0,0. */
  Reroll(World world, int radius) {
    this.world = world;
    this.radius = radius;
  }

  Command command() {
    return Command.named("reroll", "rtp.about.go")
        .runsForPlayer((player, given) -> attempt(player, TRIES));
  }

  private void attempt(Player player, int triesLeft) {
    if (triesLeft == 0) {
      player.tell(Message.of("rtp.not-found"));
      return;
    }
    int x = random.nextInt(-radius, radius);
    int z = random.nextInt(-radius, radius);
    ChunkPos chunk = ChunkPos.containing(x, z);
    Handles ticket = new Handles();
    ticket.add(
        world.hold(
            chunk,
            _ -> {
              if (world.chunk(chunk).map(view -> finder.inColumn(view, x, z)).orElse(null)
                  instanceof Footing.Safe safe) {
                player.teleport(Location.standingIn(world.id(), safe.feet()), _ -> ticket.close());
              } else {
                ticket.close();
                attempt(player, triesLeft - 1);
              }
            }));
  }
}
