package dev.sojourn.embed;

import dev.sojourn.common.player.PlayerData;
import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.engine.player.PlayerLoader;
import dev.sojourn.minestom.bridge.EventListenerGroup;
import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.minestom.player.MinestomPlayers;
import dev.sojourn.minestom.player.PlayerJoinCallback;
import dev.sojourn.minestom.player.PlayerTeleporter;
import dev.sojourn.minestom.world.MinestomInstances;
import dev.sojourn.minestom.world.MinestomWorld;
import dev.sojourn.minestom.world.MinestomWorlds;
import dev.sojourn.platform.FutureCallbacks;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import net.minestom.server.ServerProcess;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;

/**
 * Joins the host's players to the systems once their data is loaded, whether they logged in before
 * or after Sojourn started. It never delays or refuses a login.
 */
final class HostJoinListener implements ResourceHandle {
  private final ServerProcess process;
  private final MinestomPlayers players;
  private final MinestomWorlds worlds;
  private final Scheduler scheduler;
  private final PlayerLoader loader;
  private final MessageRenderer messages;
  private final DungeonPositionTracker positions;
  private final Map<Player, PendingJoin> waiting = new ConcurrentHashMap<>();
  private final HandleGroup attached = new HandleGroup();

  /** On the tick, once the systems have started. */
  HostJoinListener(
      ServerProcess process,
      MinestomPlayers players,
      MinestomWorlds worlds,
      Scheduler scheduler,
      PlayerLoader loader,
      MessageRenderer messages,
      DungeonPositionTracker positions) {
    this.process = process;
    this.players = players;
    this.worlds = worlds;
    this.scheduler = scheduler;
    this.loader = loader;
    this.messages = messages;
    this.positions = positions;
    attached.add(scheduler.every(1, this::tick));
    // Start loading during configuration, so the records are ready when the player spawns.
    attached.add(
        EventListenerGroup.of(process, "guests")
            .on(AsyncPlayerConfigurationEvent.class, login -> beginJoin(login.getPlayer())));
  }

  @Override
  public void close() {
    attached.close();
    waiting.values().forEach(PendingJoin::abandon);
  }

  private void beginJoin(Player player) {
    waiting.computeIfAbsent(player, PendingJoin::new);
  }

  private void tick() {
    for (Player player : process.connection().getOnlinePlayers()) {
      if (player.isOnline() && players.of(player).isEmpty()) {
        beginJoin(player);
      }
    }
    waiting.values().forEach(PendingJoin::advance);
  }

  /** One player's join, from the request for their records until they have joined. */
  private final class PendingJoin implements PlayerJoinCallback {
    private final Player player;
    private final PlayerLoader.Load load;
    private ResourceHandle ticket = () -> {};
    private boolean returning;
    private boolean isNew;

    PendingJoin(Player player) {
      this.player = player;
      this.load = loader.loadWhenPossible(player.getUuid(), this::kick);
    }

    void advance() {
      if (!player.isOnline()) {
        abandon();
      } else if (!returning) {
        load.data().getNow(Optional.empty()).ifPresent(this::enter);
      }
    }

    void abandon() {
      waiting.remove(player);
      ticket.close();
      load.close();
    }

    @Override
    public boolean arrived(dev.sojourn.platform.Player joined) {
      return isNew;
    }

    @Override
    public void abandoned() {
      load.close();
    }

    private boolean standsInAWorld() {
      return player.getInstance() != null && !player.isRemoved() && player.isOnline();
    }

    /**
     * Moves a member of a run back into the dungeon before they join. Otherwise the run would treat
     * them as having left.
     */
    private void enter(PlayerData playerData) {
      if (!standsInAWorld()) {
        return;
      }
      Optional<Location> place = positions.positionInRun(player.getUuid(), playerData);
      Optional<MinestomWorld> dungeons = worlds.world(MinestomInstances.WORLD);
      if (place.isEmpty() || dungeons.isEmpty()) {
        join(playerData);
        return;
      }
      returning = true;
      ticket =
          dungeons
              .get()
              .addTicket(
                  place.get().chunk(),
                  _ -> returnToDungeon(playerData, dungeons.get(), place.get()));
    }

    private void returnToDungeon(PlayerData playerData, MinestomWorld dungeons, Location place) {
      if (!standsInAWorld() || dungeons.instance().equals(player.getInstance())) {
        join(playerData);
        return;
      }
      FutureCallbacks.then(
          PlayerTeleporter.enter(player, dungeons.instance(), LocationConverter.pos(place)),
          scheduler.global(),
          _ -> join(playerData),
          _ -> join(playerData));
    }

    private void join(PlayerData playerData) {
      ticket.close();
      returning = false;
      if (standsInAWorld() && waiting.remove(player, this)) {
        isNew = positions.isNew(playerData);
        players.admit(player, this);
      }
    }

    private void kick(Message why) {
      player.kick(messages.render(why, Objects.requireNonNullElse(player.getLocale(), Locale.US)));
    }
  }
}
