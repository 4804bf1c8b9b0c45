package dev.sojourn.embed;

import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Account;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.text.Message;
import dev.sojourn.core.text.Messages;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.minestom.game.Listeners;
import dev.sojourn.minestom.game.Places;
import dev.sojourn.minestom.player.Arrival;
import dev.sojourn.minestom.player.Teleporter;
import dev.sojourn.minestom.world.MinestomWorld;
import dev.sojourn.runtime.wiring.Foundation;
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
final class Guests implements Handle {
  private static final int RETRY_TICKS = 2 * Scheduler.TICKS_PER_SECOND;

  private final ServerProcess process;
  private final MinestomPlatform platform;
  private final Accounts accounts;
  private final Messages messages;
  private final Whereabouts whereabouts;
  private final Map<Player, Visit> waiting = new ConcurrentHashMap<>();
  private final Handles attached = new Handles();

  /** On the tick, once the systems have started. */
  Guests(ServerProcess process, Foundation foundation) {
    this.process = process;
    this.platform = foundation.platform();
    this.accounts = foundation.accounts();
    this.messages = foundation.messages();
    this.whereabouts = attached.add(new Whereabouts(foundation));
    attached.add(platform.scheduler().every(1, this::tick));
    // Start loading during configuration, so the records are ready when the player spawns.
    attached.add(
        Listeners.of(process, "guests")
            .on(AsyncPlayerConfigurationEvent.class, login -> expect(login.getPlayer())));
  }

  @Override
  public void close() {
    attached.close();
    waiting.values().forEach(Visit::abandon);
  }

  private void expect(Player player) {
    waiting.computeIfAbsent(player, Visit::new);
  }

  private void tick() {
    for (Player player : process.connection().getOnlinePlayers()) {
      if (player.isOnline() && platform.players().of(player).isEmpty()) {
        expect(player);
      }
    }
    waiting.values().forEach(Visit::advance);
  }

  /** One player's join, from the request for their records until they have joined. */
  private final class Visit implements Arrival {
    private final Player player;
    private final CompletableFuture<Accounts.Login> login;
    private Handle ticket = () -> {};
    private boolean returning;
    private boolean isNew;
    private int ticksRefused;

    Visit(Player player) {
      this.player = player;
      this.login = accounts.open(player.getUuid());
    }

    void advance() {
      if (!player.isOnline()) {
        abandon();
      } else if (login.isDone() && !returning) {
        if (login.resultNow() instanceof Accounts.Login.Opened(Account account)) {
          enter(account);
        } else if (++ticksRefused > RETRY_TICKS) {
          waiting.remove(player);
        }
      }
    }

    void abandon() {
      waiting.remove(player);
      ticket.close();
      Futures.then(
          login,
          Runnable::run,
          outcome -> {
            if (outcome instanceof Accounts.Login.Opened) {
              abandoned();
            }
          },
          _ -> {}); // A login never fails.
    }

    @Override
    public boolean arrived(dev.sojourn.core.platform.Player joined) {
      return isNew;
    }

    @Override
    public void abandoned() {
      accounts.release(player.getUuid());
    }

    private boolean standsInAWorld() {
      return player.getInstance() != null && !player.isRemoved() && player.isOnline();
    }

    /**
     * Moves a member of a run back into the dungeon before they join. Otherwise the run would treat
     * them as having left.
     */
    private void enter(Account account) {
      if (!standsInAWorld()) {
        return;
      }
      Optional<Location> place = whereabouts.inRun(player.getUuid(), account);
      Optional<MinestomWorld> dungeons = platform.worlds().world(Scenery.VOID_WORLD);
      if (place.isEmpty() || dungeons.isEmpty()) {
        join(account);
        return;
      }
      returning = true;
      ticket =
          dungeons
              .get()
              .hold(place.get().chunk(), _ -> putBack(account, dungeons.get(), place.get()));
    }

    private void putBack(Account account, MinestomWorld dungeons, Location place) {
      if (!standsInAWorld() || dungeons.instance().equals(player.getInstance())) {
        join(account);
        return;
      }
      Futures.then(
          Teleporter.enter(player, dungeons.instance(), Places.pos(place)),
          platform.scheduler().global(),
          _ -> join(account),
          _ -> join(account));
    }

    private void join(Account account) {
      ticket.close();
      returning = false;
      if (standsInAWorld() && waiting.remove(player, this)) {
        isNew = whereabouts.isNew(account);
        platform.players().admit(player, this);
        account.whenLost(() ->
            player.kick(
                messages.render(
                    Message.of("player.taken-over"),
                    Objects.requireNonNullElse(player.getLocale(), Locale.US))));
      }
    }
  }
}
