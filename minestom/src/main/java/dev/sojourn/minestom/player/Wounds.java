package dev.sojourn.minestom.player;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.minestom.game.Listeners;
import java.util.HashMap;
import java.util.Map;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.entity.EntityDeathEvent;
import net.minestom.server.event.player.PlayerTickEvent;

/**
 * Cancels damage to protected players, and publishes {@link PlayerEvent.Hurt} and {@link
 * PlayerEvent.Died}. Damage is measured as the health lost since just before the hit, because a
 * combat library may change a hit, or cancel it and take the health by itself.
 */
public final class Wounds implements Handle {
  private final MinestomPlayers players;
  private final Scheduler scheduler;
  private final Events events;
  private final Map<MinestomPlayer, Float> healthBeforeBlow = new HashMap<>();
  private final Listeners listeners;

  public Wounds(
      ServerProcess process, MinestomPlayers players, Scheduler scheduler, Events events) {
    this.players = players;
    this.scheduler = scheduler;
    this.events = events;
    this.listeners =
        Listeners.early(process, "wounds")
            .on(EntityDamageEvent.class, this::struck)
            .on(
                EntityDeathEvent.class,
                event -> players.of(event.getEntity()).ifPresent(this::died))
            .on(PlayerTickEvent.class, this::ticked);
  }

  /**
   * Publishes the damage of the last hit, if that has not been done yet. Call it before healing.
   */
  public void measure(MinestomPlayer player) {
    Float before = healthBeforeBlow.remove(player);
    float now = Math.max(0, player.entity().getHealth());
    if (before != null && before > now && player.isOnline()) {
      events.publish(new PlayerEvent.Hurt(player, before - now));
    }
  }

  @Override
  public void close() {
    listeners.close();
  }

  private void ticked(PlayerTickEvent event) {
    if (!healthBeforeBlow.isEmpty()) {
      players.of(event.getPlayer()).ifPresent(this::measure);
    }
  }

  private void struck(EntityDamageEvent event) {
    MinestomPlayer player = players.of(event.getEntity()).orElse(null);
    if (player == null) {
      return;
    }
    if (player.isProtected()) {
      event.setCancelled(true);
      return;
    }
    measure(player);
    healthBeforeBlow.put(player, player.entity().getHealth());
    scheduler.global().execute(() -> measure(player));
  }

  private void died(MinestomPlayer player) {
    player.markFallen();
    measure(player);
    player.teleporter().cancel();
    events.publish(new PlayerEvent.Died(player));
  }
}
