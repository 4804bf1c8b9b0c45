package dev.sojourn.minestom.combat;

import dev.sojourn.core.platform.Player.Move;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.text.Message;
import dev.sojourn.minestom.game.Places;
import dev.sojourn.minestom.player.MinestomPlayer;
import io.github.togar2.pvp.entity.projectile.CustomEntityProjectile;
import java.util.Optional;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.DamageType;

/**
 * An ender pearl in flight. It is lost once its thrower dies or leaves the world, as at the end of
 * a run. In a dungeon it leads only to a place that they could walk to as it lands.
 */
final class Pearl extends CustomEntityProjectile {
  /** In half hearts, as in the game. */
  private static final float HARM = 5;

  private final MinestomPlayer thrower;
  private boolean landed;

  Pearl(MinestomPlayer thrower) {
    super(thrower.entity(), EntityType.ENDER_PEARL);
    this.thrower = thrower;
  }

  @Override
  public void tick(long time) {
    if (landed
        || !thrower.isOnline()
        || !thrower.isAlive()
        || !thrower.entity().getInstance().equals(getInstance())) {
      remove();
    } else {
      super.tick(time);
    }
  }

  @Override
  public boolean onHit(Entity entity) {
    return onStuck();
  }

  /** Its position is still that of the tick before, and so short of what it hit. */
  @Override
  public boolean onStuck() {
    landed = true;
    Player player = thrower.entity();
    String world = thrower.location().world();
    Optional<Pos> place =
        world.equals(Scenery.VOID_WORLD)
            ? Footpaths.towards(getInstance(), player.getPosition(), getPosition())
                .map(feet -> feet.asPos().add(0.5, 0, 0.5))
            : Optional.of(getPosition());
    place.ifPresentOrElse(
        to ->
            thrower.teleport(
                Places.location(world, to.withView(player.getPosition())), this::arrive),
        () -> thrower.tell(Message.of("dungeon.script.pearl-refused")));
    return true;
  }

  private void arrive(Move move) {
    if (move == Move.MOVED) {
      thrower.entity().damage(DamageType.ENDER_PEARL, HARM);
    }
  }
}
