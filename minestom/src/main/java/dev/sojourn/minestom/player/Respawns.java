package dev.sojourn.minestom.player;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.minestom.game.Listeners;
import dev.sojourn.minestom.game.Places;
import dev.sojourn.minestom.game.Role;
import java.util.Optional;
import java.util.function.Supplier;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.player.PlayerRespawnEvent;

/**
 * Respawns dead players at the right place. Minestom respawns only within an instance, so for
 * anywhere but a loaded chunk of it the player respawns where they died, safe from harm, and is
 * then teleported.
 */
public final class Respawns implements Handle {

  private final Scheduler scheduler;
  private final Events events;
  private final Places places;
  private final Supplier<Location> spawn;
  private final Role role;
  private final Handles attached = new Handles();

  public Respawns(
      ServerProcess process,
      MinestomPlayers players,
      Scheduler scheduler,
      Events events,
      Places places,
      Supplier<Location> spawn,
      Role role) {

    this.scheduler = scheduler;
    this.events = events;
    this.places = places;
    this.spawn = spawn;
    this.role = role;
    attached.add(
        Listeners.of(process, "respawns")
            .on(
                PlayerRespawnEvent.class,
                event -> players.of(event.getPlayer()).ifPresent(p -> respawning(p, event))));
    attached.add(
        events.after(PlayerEvent.Joined.class, event -> resume(MinestomPlayer.of(event.player()))));
  }

  @Override
  public void close() {
    attached.close();
  }

  private void respawning(MinestomPlayer player, PlayerRespawnEvent event) {
    Optional<Location> redirected = ask(player);
    if (redirected.isEmpty()
        && role == Role.GUEST
        && !player.location().world().equals(Scenery.VOID_WORLD)) {
      scheduler.forPlayer(player, () -> arrived(player), () -> {});
      return;
    }
    Location target = redirected.orElseGet(spawn);
    if (places.ifLoaded(target).filter(player.entity().getInstance()::equals).isPresent()) {
      event.setRespawnPosition(Places.pos(target));
      scheduler.forPlayer(player, () -> arrived(player), () -> {});
    } else {
      event.setRespawnPosition(player.entity().getPosition());
      scheduler.forPlayer(player, () -> carry(player, target), () -> {});
    }
  }

  /**
   * Finishes the respawn of one who left the death screen by quitting, unless joining moved them.
   */
  private void resume(MinestomPlayer player) {
    if (!player.isFallen()) {
      return;
    }
    if (player.teleporter().isWaiting()) {
      arrived(player);
    } else {
      carry(player, ask(player).orElseGet(spawn));
    }
  }

  private Optional<Location> ask(MinestomPlayer player) {
    PlayerEvent.Respawning respawning = new PlayerEvent.Respawning(player);
    events.publish(respawning);
    return respawning.target();
  }

  private void carry(MinestomPlayer player, Location target) {
    player.teleport(
        target,
        move -> {
          if (move == Player.Move.MOVED || player.teleporter().isWaiting()) {
            arrived(player);
          } else {
            player.teleport(spawn.get(), fallback -> arrived(player));
          }
        });
  }

  private void arrived(MinestomPlayer player) {
    if (player.isOnline() && player.isConnected() && player.isAlive()) {
      player.rise();
      events.publish(new PlayerEvent.Respawned(player));
    }
  }
}
