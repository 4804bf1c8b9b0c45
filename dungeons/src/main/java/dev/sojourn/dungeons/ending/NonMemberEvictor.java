package dev.sojourn.dungeons.ending;

import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.TemporaryBlocks;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Sends home players who are in the dungeon world but not in a run. */
public final class NonMemberEvictor {
  private final Predicate<Player> arriving;
  private final Supplier<Location> home;
  private final Set<Player> moving = new HashSet<>();

  /** {@code arriving} tests whether a player is being teleported in and is not yet a member. */
  public NonMemberEvictor(Predicate<Player> arriving, Supplier<Location> home) {
    this.arriving = arriving;
    this.home = home;
  }

  /** Call it each tick, for a living player who is in no run. */
  public void evictIfInside(Player player) {
    if (player.location().world().equals(TemporaryBlocks.VOID_WORLD)
        && !arriving.test(player)
        && moving.add(player)) {
      player.teleport(
          home.get(),
          move -> {
            moving.remove(player);
            if (move == Player.MoveResult.MOVED) {
              player.tell(Message.of("dungeon.exit.stray"));
            }
          });
    }
  }
}
