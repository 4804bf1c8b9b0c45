package dev.sojourn.embed;

import dev.sojourn.common.player.PlayerData;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.engine.wiring.SharedServices;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.minestom.bridge.EventListenerGroup;
import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.minestom.player.PlayerJoinCallback;
import dev.sojourn.minestom.player.PlayerTeleporter;
import dev.sojourn.minestom.world.MinestomInstances;
import dev.sojourn.minestom.world.MinestomWorld;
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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import net.minestom.server.ServerProcess;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;

/**
 * Loads the records of the host's players and joins them to the systems, whether they logged in
 * before or after Sojourn started. It never delays or refuses a login: a player whose records
 * cannot be loaded yet plays on without Sojourn, and the load is retried.
 */
final class EmbeddedJoinService implements ResourceHandle {
  private static final int RETRY_TICKS = 2 * Scheduler.TICKS_PER_SECOND;

  private final ServerProcess process;
  private final MinestomPlatform platform;
  private final PlayerDataService playerDataService;
  private final MessageRenderer messages;
  private final DungeonPositionTracker positions;
  private final Map<Player, PendingJoin> waiting = new ConcurrentHashMap<>();
  private final HandleGroup attached = new HandleGroup();

  /** On the tick, once the systems have started. */
  EmbeddedJoinService(
      ServerProcess process, MinestomPlatform platform, SharedServices sharedServices) {
    this.process = process;
    this.platform = platform;
    this.playerDataService = sharedServices.playerDataService();
    this.messages = sharedServices.messages();
    this.positions = attached.add(new DungeonPositionTracker(sharedServices));
    attached.add(platform.scheduler().every(1, this::tick));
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
      if (player.isOnline() && platform.players().of(player).isEmpty()) {
        beginJoin(player);
      }
    }
    waiting.values().forEach(PendingJoin::advance);
  }

  /** One player's join, from the request for their records until they have joined. */
  private final class PendingJoin implements PlayerJoinCallback {
    private final Player player;
    private final CompletableFuture<PlayerDataService.LoginResult> login;
    private ResourceHandle ticket = () -> {};
    private boolean returning;
    private boolean isNew;
    private int ticksRefused;

    PendingJoin(Player player) {
      this.player = player;
      this.login = playerDataService.open(player.getUuid());
    }

    void advance() {
      if (!player.isOnline()) {
        abandon();
      } else if (login.isDone() && !returning) {
        if (login.resultNow()
            instanceof PlayerDataService.LoginResult.Opened(PlayerData playerData)) {
          enter(playerData);
        } else if (++ticksRefused > RETRY_TICKS) {
          waiting.remove(player);
        }
      }
    }

    void abandon() {
      waiting.remove(player);
      ticket.close();
      FutureCallbacks.then(
          login,
          Runnable::run,
          outcome -> {
            if (outcome instanceof PlayerDataService.LoginResult.Opened) {
              abandoned();
            }
          },
          _ -> {}); // A login never fails.
    }

    @Override
    public boolean arrived(dev.sojourn.platform.Player joined) {
      return isNew;
    }

    @Override
    public void abandoned() {
      playerDataService.release(player.getUuid());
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
      Optional<MinestomWorld> dungeons = platform.worlds().world(MinestomInstances.WORLD);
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
          platform.scheduler().global(),
          _ -> join(playerData),
          _ -> join(playerData));
    }

    private void join(PlayerData playerData) {
      ticket.close();
      returning = false;
      if (standsInAWorld() && waiting.remove(player, this)) {
        isNew = positions.isNew(playerData);
        platform.players().admit(player, this);
        playerData.onLeaseLost(() ->
            player.kick(
                messages.render(
                    Message.of("player.taken-over"),
                    Objects.requireNonNullElse(player.getLocale(), Locale.US))));
      }
    }
  }
}
