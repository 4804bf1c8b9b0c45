package dev.sojourn.minestom.player;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.text.Messages;
import dev.sojourn.minestom.game.Listeners;
import dev.sojourn.minestom.game.Places;
import dev.sojourn.minestom.game.Role;
import dev.sojourn.minestom.schedule.MinestomScheduler;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import net.kyori.adventure.text.Component;
import net.minestom.server.ServerProcess;
import net.minestom.server.entity.Entity;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.event.player.PlayerSkinInitEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Who is online, and the source of {@link PlayerEvent.Joined} and {@link PlayerEvent.Quit}.
 *
 * <p>Minestom reports a lost connection on the tick, on a socket's thread, twice or never, by the
 * state that it was in. So only a report on the tick is acted on, and each tick looks for the rest.
 */
public final class MinestomPlayers implements Players, Handle {
  private static final Logger LOG = LoggerFactory.getLogger(MinestomPlayers.class);

  private final ServerProcess process;
  private final MinestomScheduler scheduler;
  private final Events events;
  private final Places places;
  private final Messages messages;
  private final BiPredicate<Player, Permission> permissions;
  private final Role role;
  private final Map<UUID, MinestomPlayer> online = new ConcurrentHashMap<>();
  private final Map<net.minestom.server.entity.Player, Arrival> expected =
      new ConcurrentHashMap<>();
  private final Handles attached = new Handles();

  public MinestomPlayers(
      ServerProcess process,
      MinestomScheduler scheduler,
      Events events,
      Places places,
      Messages messages,
      BiPredicate<Player, Permission> permissions,
      Role role) {
    this.process = process;
    this.scheduler = scheduler;
    this.events = events;
    this.places = places;
    this.messages = messages;
    this.permissions = permissions;
    this.role = role;
    attached.add(scheduler.every(1, this::noticeLostConnections));
    attached.add(
        Listeners.of(process, "players")
            .on(PlayerSkinInitEvent.class, event -> makeWayFor(event.getPlayer()))
            .on(PlayerSpawnEvent.class, this::spawned)
            .on(PlayerDisconnectEvent.class, this::disconnected));
  }

  /**
   * Says what to do when a connection that is being configured joins, or fails to. It may have
   * dropped already. One that nobody expects joins as it is, and not for the first time. Any
   * thread.
   */
  public void expect(net.minestom.server.entity.Player connection, Arrival arrival) {
    expected.put(connection, arrival);
  }

  /**
   * Lets a player join who already stands in a world. On a {@link Role#GUEST} platform nobody joins
   * in any other way. On the tick.
   */
  public void admit(net.minestom.server.entity.Player entity, Arrival arrival) {
    expect(entity, arrival);
    join(new MinestomPlayer(entity, messages, permissions, places));
  }

  /** The online player that an entity is, if it is one. Any thread. */
  public Optional<MinestomPlayer> of(@Nullable Entity entity) {
    return Optional.ofNullable(entity)
        .map(known -> online.get(known.getUuid()))
        .filter(player -> player.entity().equals(entity));
  }

  @Override
  public boolean isConnected(UUID id) {
    return process.connection().getOnlinePlayerByUuid(id) != null;
  }

  @Override
  public Optional<Player> find(UUID id) {
    return Optional.ofNullable(online.get(id));
  }

  @Override
  public List<Player> online() {
    return List.copyOf(online.values());
  }

  /** Everyone quits, as far as the core can tell. Their connections stay open. */
  @Override
  public void close() {
    attached.close();
    online.values().forEach(this::quit);
    expected.keySet().forEach(this::abandon);
  }

  private void spawned(PlayerSpawnEvent event) {
    net.minestom.server.entity.Player entity = event.getPlayer();
    if (!event.isFirstSpawn()) {
      of(entity).ifPresent(player -> player.entered(event.getInstance()));
    } else if (role == Role.OWNER && entity.isOnline()) {

      join(new MinestomPlayer(entity, messages, permissions, places));
    }
  }

  /** Called at the first event of a join, before Minestom would have two entities of one UUID. */
  private void makeWayFor(Entity newer) {
    MinestomPlayer old = online.get(newer.getUuid());
    if (old == null) {
      return;
    }
    quit(old);
    if (!old.entity().equals(newer)) {
      old.entity().kick(Component.translatable("multiplayer.disconnect.duplicate_login"));
      old.entity().remove();
    }
  }

  private void join(MinestomPlayer player) {
    Arrival arrival = expected.get(player.entity());
    boolean firstTime;
    try {
      firstTime = arrival != null && arrival.arrived(player);
    } catch (RuntimeException fault) {
      LOG.error("{} could not be let in", player.name(), fault);
      player.entity().kick(Component.translatable("multiplayer.disconnect.invalid_player_data"));
      return;
    }
    expected.remove(player.entity());
    player.setOnline(true);
    online.put(player.id(), player);
    events.publish(new PlayerEvent.Joined(player, firstTime));
  }

  private void disconnected(PlayerDisconnectEvent event) {
    if (scheduler.onTick()) {
      of(event.getPlayer()).ifPresent(this::quit);
    }
  }

  private void noticeLostConnections() {
    for (MinestomPlayer player : online.values()) {
      if (!player.isConnected()) {
        quit(player);
      }
    }
    for (net.minestom.server.entity.Player connection : expected.keySet()) {
      if (!connection.isOnline()) {
        abandon(connection);
      }
    }
  }

  /** A waiting teleport ends first, while whoever asked for it can still reach the account. */
  private void quit(MinestomPlayer player) {
    if (online.remove(player.id(), player)) {
      player.setOnline(false);
      player.teleporter().cancel();
      events.publish(new PlayerEvent.Quit(player));
    }
  }

  private void abandon(net.minestom.server.entity.Player connection) {
    Arrival arrival = expected.remove(connection);
    if (arrival != null) {
      Guard.run("Abandoning a login", arrival::abandoned);
    }
  }
}
