package dev.sojourn.server.login;

import dev.sojourn.core.platform.Body;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.player.Account;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import dev.sojourn.core.text.Messages;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.minestom.body.MinestomBodies;
import dev.sojourn.minestom.game.Listeners;
import dev.sojourn.minestom.game.Places;
import dev.sojourn.minestom.player.Arrival;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.player.MinestomPlayers;
import dev.sojourn.minestom.world.MinestomWorlds;
import dev.sojourn.server.network.ClientConnection;
import dev.sojourn.server.world.SavedPlaces;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loads a joining player's account, and restores their saved position, inventory and state. */
public final class Logins implements Handle {
  private static final Logger LOG = LoggerFactory.getLogger(Logins.class);
  private static final int PATIENCE_SECONDS = 10;

  private final Accounts accounts;
  private final MinestomPlayers players;
  private final MinestomWorlds worlds;
  private final MinestomBodies bodies;
  private final Events events;
  private final Messages messages;
  private final Location spawn;
  private final SavedPlaces places;
  private final Listeners listeners;

  /** Logins that have their account, and have not reached the world yet. */
  private final Map<UUID, Return> arriving = new ConcurrentHashMap<>();

  public Logins(
      ServerProcess process,
      Accounts accounts,
      MinestomPlatform platform,
      Messages messages,
      Location spawn,
      SavedPlaces places) {
    this.accounts = accounts;
    this.players = platform.players();
    this.worlds = platform.worlds();
    this.bodies = platform.bodies();
    this.events = platform.events();
    this.messages = messages;
    this.spawn = spawn;
    this.places = places;
    this.listeners =
        Listeners.of(process, "logins").on(AsyncPlayerConfigurationEvent.class, this::configure);
  }

  @Override
  public void close() {
    listeners.close();
  }

  private void configure(AsyncPlayerConfigurationEvent login) {
    ClientConnection.of(login.getPlayer().getPlayerConnection()).load(() -> load(login));
  }

  /** The wait for a lease belongs here, after the login's success: see {@link StorageCheck}. */
  private void load(AsyncPlayerConfigurationEvent login) {
    UUID id = login.getPlayer().getUuid();
    displace(id);
    switch (accounts.open(id).join()) {
      case Accounts.Login.Opened(Account account) -> admit(login, account);
      case Accounts.Login.AlreadyHere() -> refuse(login, Message.of("server.login.already-here"));
      case Accounts.Login.Unavailable() -> refuse(login, Journal.UNAVAILABLE);
    }
  }

  /** As in the game, the newer connection wins: the older is often one that has silently died. */
  private void displace(UUID id) {
    CompletableFuture<Boolean> gone = new CompletableFuture<>();
    // Registered after the listener that saves the player and releases their account.
    try (Handle listening =
        events.after(
            PlayerEvent.Quit.class,
            quit -> {
              if (quit.player().id().equals(id)) {
                gone.complete(true);
              }
            })) {
      Return unfinished = arriving.get(id);
      if (unfinished != null) {
        refuse(unfinished.login, Message.of("server.login.displaced"));
        CompletableFuture.anyOf(unfinished.released, gone)
            .completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS)
            .join();
      }
      players
          .find(id)
          .ifPresent(old -> {
            MinestomPlayer.of(old).entity().kick(old.render(Message.of("server.login.displaced")));
            gone.completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS).join();
          });
    }
  }

  private void admit(AsyncPlayerConfigurationEvent login, Account account) {
    Optional<Body> body = account.body(spawn);
    account.whenLost(() -> refuse(login, Message.of("player.taken-over")));
    Return arrival = new Return(login, account, body);
    arriving.put(arrival.id, arrival);
    players.expect(login.getPlayer(), arrival);
    Location place = body.map(saved -> places.forLogin(account, saved.location())).orElse(spawn);
    arrival.wasMoved = body.filter(saved -> !saved.location().equals(place)).isPresent();
    login.setSpawningInstance(worlds.world(place.world()).orElseThrow().instance());
    login.getPlayer().setRespawnPoint(Places.pos(place));
  }

  private void refuse(AsyncPlayerConfigurationEvent login, Message why) {
    Locale locale = Objects.requireNonNullElse(login.getPlayer().getLocale(), Locale.US);
    login.getPlayer().kick(messages.render(why, locale));
  }

  private final class Return implements Arrival {
    private final AsyncPlayerConfigurationEvent login;
    private final UUID id;
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();
    private final Account account;
    private final Optional<Body> body;
    private volatile boolean wasMoved;

    Return(AsyncPlayerConfigurationEvent login, Account account, Optional<Body> body) {
      this.login = login;
      this.id = login.getPlayer().getUuid();
      this.account = account;
      this.body = body;
    }

    @Override
    public boolean arrived(Player player) {
      arriving.remove(id, this);
      LOG.info("{} joined", player.name());
      if (wasMoved) {
        places.explainMove(player);
      }
      if (body.isPresent()
          && bodies.restore(player, body.get())
              instanceof MinestomBodies.Restore.Unreadable(String reason)) {
        account.setAside(Accounts.BODY, reason);
        return true;
      }
      return body.isEmpty();
    }

    @Override
    public void abandoned() {
      accounts.release(id);
      arriving.remove(id, this);
      released.complete(true);
    }
  }
}
