package dev.sojourn.minestom.player;

import dev.sojourn.minestom.bridge.EventListenerGroup;
import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.minestom.bridge.PlatformRole;
import dev.sojourn.minestom.world.MinestomInstances;
import dev.sojourn.minestom.world.MinestomWorlds;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.Scheduler;
import java.util.Optional;
import java.util.function.Supplier;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.player.PlayerRespawnEvent;

/**
 * Respawns dead players at the right place. Minestom respawns only within an instance, so for
 * anywhere but a loaded chunk of it the player respawns where they died, safe from harm, and is
 * then teleported.
 */
public final class RespawnListener extends EventListenerGroup {

  private final Scheduler scheduler;
  private final EventBus events;
  private final MinestomWorlds worlds;
  private final Supplier<Location> spawn;
  private final PlatformRole role;

  public RespawnListener(
      ServerProcess process,
      MinestomPlayers players,
      Scheduler scheduler,
      EventBus events,
      MinestomWorlds worlds,
      Supplier<Location> spawn,
      PlatformRole role) {
    super(process, "respawns");

    this.scheduler = scheduler;
    this.events = events;
    this.worlds = worlds;
    this.spawn = spawn;
    this.role = role;
    on(
        PlayerRespawnEvent.class,
        event -> players.of(event.getPlayer()).ifPresent(p -> onRespawn(p, event)));
    attach(
        events.after(PlayerEvent.Joined.class, event -> resume(MinestomPlayer.of(event.player()))));
  }

  private void onRespawn(MinestomPlayer player, PlayerRespawnEvent event) {
    Optional<Location> redirected = requestedTarget(player);
    if (redirected.isEmpty()
        && role == PlatformRole.EMBEDDED
        && !MinestomInstances.contains(player.location())) {
      scheduler.forPlayer(player, () -> finishRespawn(player), () -> {});
      return;
    }
    Location target = redirected.orElseGet(spawn);
    if (worlds.ifLoaded(target).filter(player.entity().getInstance()::equals).isPresent()) {
      event.setRespawnPosition(LocationConverter.pos(target));
      scheduler.forPlayer(player, () -> finishRespawn(player), () -> {});
    } else {
      event.setRespawnPosition(player.entity().getPosition());
      scheduler.forPlayer(player, () -> teleportToTarget(player, target), () -> {});
    }
  }

  /**
   * Finishes the respawn of one who left the death screen by quitting, unless joining moved them.
   */
  private void resume(MinestomPlayer player) {
    if (!player.isAwaitingRespawn()) {
      return;
    }
    if (player.teleporter().isWaiting()) {
      finishRespawn(player);
    } else {
      teleportToTarget(player, requestedTarget(player).orElseGet(spawn));
    }
  }

  private Optional<Location> requestedTarget(MinestomPlayer player) {
    PlayerEvent.Respawning respawning = new PlayerEvent.Respawning(player);
    events.publish(respawning);
    return respawning.target();
  }

  private void teleportToTarget(MinestomPlayer player, Location target) {
    player.teleport(
        target,
        move -> {
          if (move == Player.MoveResult.MOVED || player.teleporter().isWaiting()) {
            finishRespawn(player);
          } else {
            player.teleport(spawn.get(), fallback -> finishRespawn(player));
          }
        });
  }

  private void finishRespawn(MinestomPlayer player) {
    if (player.isOnline() && player.isConnected() && player.isAlive()) {
      player.finishRespawn();
      events.publish(new PlayerEvent.Respawned(player));
    }
  }
}
