package dev.sojourn.minestom.player;

import dev.sojourn.minestom.bridge.EventListenerGroup;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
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
public final class PlayerDamageListener implements ResourceHandle {
  private final MinestomPlayers players;
  private final Scheduler scheduler;
  private final EventBus events;
  private final Map<MinestomPlayer, Float> healthBeforeHit = new HashMap<>();
  private final EventListenerGroup listeners;

  public PlayerDamageListener(
      ServerProcess process, MinestomPlayers players, Scheduler scheduler, EventBus events) {
    this.players = players;
    this.scheduler = scheduler;
    this.events = events;
    this.listeners =
        EventListenerGroup.early(process, "wounds")
            .on(EntityDamageEvent.class, this::onDamage)
            .on(
                EntityDeathEvent.class,
                event -> players.of(event.getEntity()).ifPresent(this::died))
            .on(PlayerTickEvent.class, this::ticked);
  }

  /**
   * Publishes the damage of the last hit, if that has not been done yet. Call it before healing.
   */
  public void publishPendingDamage(MinestomPlayer player) {
    Float before = healthBeforeHit.remove(player);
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
    if (!healthBeforeHit.isEmpty()) {
      players.of(event.getPlayer()).ifPresent(this::publishPendingDamage);
    }
  }

  private void onDamage(EntityDamageEvent event) {
    MinestomPlayer player = players.of(event.getEntity()).orElse(null);
    if (player == null) {
      return;
    }
    if (player.isProtected()) {
      event.setCancelled(true);
      return;
    }
    publishPendingDamage(player);
    healthBeforeHit.put(player, player.entity().getHealth());
    scheduler.global().execute(() -> publishPendingDamage(player));
  }

  private void died(MinestomPlayer player) {
    player.markAwaitingRespawn();
    publishPendingDamage(player);
    player.teleporter().cancel();
    events.publish(new PlayerEvent.Died(player));
  }
}
