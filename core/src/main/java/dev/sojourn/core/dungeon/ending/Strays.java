package dev.sojourn.core.dungeon.ending;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.text.Message;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Sends home players who are in the dungeon world but not in a run. */
public final class Strays {
  private final Predicate<Player> arriving;
  private final Supplier<Location> home;
  private final Set<Player> moving = new HashSet<>();

  /** {@code arriving} tests whether a player is being teleported in and is not yet a member. */
  public Strays(Predicate<Player> arriving, Supplier<Location> home) {
    this.arriving = arriving;
    this.home = home;
  }

  /** Call it each tick, for a living player who is in no run. */
  public void watch(Player player) {
    if (player.location().world().equals(Scenery.VOID_WORLD)
        && !arriving.test(player)
        && moving.add(player)) {
      player.teleport(
          home.get(),
          move -> {
            moving.remove(player);
            if (move == Player.Move.MOVED) {
              player.tell(Message.of("dungeon.exit.stray"));
            }
          });
    }
  }
}
