package dev.sojourn.minestom.combat;

import dev.sojourn.minestom.mob.MinestomEntities;
import io.github.togar2.pvp.entity.projectile.CustomEntityProjectile;
import java.util.function.Predicate;
import net.minestom.server.entity.Entity;
import net.minestom.server.event.Event;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.entity.EntityTeleportEvent;
import net.minestom.server.event.instance.AddEntityToInstanceEvent;
import net.minestom.server.event.player.PlayerRespawnEvent;
import net.minestom.server.event.trait.EntityEvent;
import org.jspecify.annotations.Nullable;

/**
 * Accepts the events that Sojourn's combat should handle, and leaves the rest to the server that
 * embeds it.
 */
public final class CombatEventFilter implements Predicate<Event> {
  private final Predicate<Entity> within;

  /** {@code within} selects the entities, besides Sojourn's mobs, to which its combat applies. */
  public CombatEventFilter(Predicate<Entity> within) {
    this.within = within;
  }

  @Override
  public boolean test(Event event) {
    return switch (event) {
      // These only initialise a player, who may come under Sojourn's combat later.
      case AddEntityToInstanceEvent _, PlayerRespawnEvent _, EntityTeleportEvent _ -> true;
      case EntityAttackEvent attack ->
          isInScope(attack.getEntity()) || isInScope(attack.getTarget());
      case EntityDamageEvent damage ->
          isInScope(damage.getEntity()) || isInScope(damage.getDamage().getAttacker());
      case EntityEvent other -> isInScope(other.getEntity());
      default -> false;
    };
  }

  private boolean isInScope(@Nullable Entity entity) {
    return entity != null
        && (MinestomEntities.isOurs(entity)
            || within.test(entity)
            || (entity instanceof CustomEntityProjectile shot && isInScope(shot.getShooter())));
  }
}
