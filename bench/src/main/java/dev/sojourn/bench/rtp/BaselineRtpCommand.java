package dev.sojourn.bench.rtp;

import static dev.sojourn.common.command.CommandBuilders.rootCommand;

import dev.sojourn.common.safety.SafeSpotFinder;
import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.common.safety.VerticalZone;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.World;
import java.util.SplittableRandom;
import org.incendo.cloud.Command;

/**
 * The baseline, {@code /reroll}: a random column, an asynchronous load of its chunk and our own
 * safety rule, up to 32 times, with no cache and no memory.
 */
final class BaselineRtpCommand {
  private static final int TRIES = 32;

  private final World world;
  private final int radius;
  private final SafeSpotFinder finder =
      new SafeSpotFinder(SpotSafetyRule.standard(), VerticalZone.SURFACE);
  private final SplittableRandom random = new SplittableRandom(1);

  /** It lands within a square of {@code radius} blocks around 0,0. */
  BaselineRtpCommand(World world, int radius) {
    this.world = world;
    this.radius = radius;
  }

  Command.Builder<Player> command() {
    return rootCommand("reroll", "rtp.about.go")
        .senderType(Player.class)
        .handler(context -> attempt(context.sender(), TRIES));
  }

  private void attempt(Player player, int triesLeft) {
    if (triesLeft == 0) {
      player.tell(Message.of("rtp.not-found"));
      return;
    }
    int x = random.nextInt(-radius, radius);
    int z = random.nextInt(-radius, radius);
    ChunkPos chunk = ChunkPos.containing(x, z);
    HandleGroup ticket = new HandleGroup();
    ticket.add(
        world.addTicket(
            chunk,
            _ -> {
              if (world.chunk(chunk).map(view -> finder.inColumn(view, x, z)).orElse(null)
                  instanceof SafetyResult.Safe safe) {
                player.teleport(Location.standingIn(world.id(), safe.feet()), _ -> ticket.close());
              } else {
                ticket.close();
                attempt(player, triesLeft - 1);
              }
            }));
  }
}
