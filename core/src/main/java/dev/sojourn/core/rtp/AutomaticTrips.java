package dev.sojourn.core.rtp;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Activity;
import dev.sojourn.core.rtp.config.Automatic;
import dev.sojourn.core.rtp.trip.Order;
import dev.sojourn.core.rtp.trip.Trips;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Teleports players who join or respawn, if the config asks for that. It skips a player who is in a
 * site or a dungeon, who died in one, or whose respawn another listener has redirected.
 */
final class AutomaticTrips {
  private final Supplier<Automatic> config;
  private final Regions regions;
  private final Trips trips;
  private final Activities activities;
  private final Scheduler scheduler;
  private final Set<UUID> diedBusy = ConcurrentHashMap.newKeySet();

  /** Kept until the respawn is over, when every listener has had the chance to redirect it. */
  private final Map<UUID, PlayerEvent.Respawning> respawning = new ConcurrentHashMap<>();

  AutomaticTrips(
      Supplier<Automatic> config,
      Regions regions,
      Trips trips,
      Activities activities,
      Scheduler scheduler) {
    this.config = config;
    this.regions = regions;
    this.trips = trips;
    this.activities = activities;
    this.scheduler = scheduler;
  }

  void hear(PlayerEvent event) {
    UUID id = event.player().id();
    Automatic when = config.get();
    switch (event) {
      case PlayerEvent.Joined(Player player, boolean firstTime) -> {
        if (when.join() || (firstTime && when.firstJoin())) {
          sendSoon(player);
        }
      }
      case PlayerEvent.Died died -> {
        if (activities.of(id).filter(doing -> doing != Activity.TELEPORT).isPresent()) {
          diedBusy.add(id);
        }
      }
      case PlayerEvent.Respawning rising -> respawning.put(id, rising);
      case PlayerEvent.Respawned(Player player) -> {
        if (!forget(id) && when.respawn()) {
          sendSoon(player);
        }
      }
      case PlayerEvent.Quit quit -> forget(id);
      case PlayerEvent.Hurt hurt -> {}
    }
  }

  /**
   * Clears what is tracked about a death, and returns whether another system handles the respawn.
   */
  private boolean forget(UUID player) {
    PlayerEvent.Respawning rising = respawning.remove(player);
    return diedBusy.remove(player) || (rising != null && rising.target().isPresent());
  }

  /** Runs after this event's other listeners, which may put the player into an activity. */
  private void sendSoon(Player player) {
    scheduler.forPlayer(player, () -> send(player), () -> {});
  }

  private void send(Player player) {
    if (player.isAlive() && activities.of(player.id()).isEmpty()) {
      regions
          .choose(player, config.get().region())
          .filter(region -> region.admits(player))
          .ifPresent(region -> trips.take(Order.automatic(player, region)));
    }
  }
}
