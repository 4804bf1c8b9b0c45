package dev.sojourn.server.login;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Store;
import dev.sojourn.core.text.Message;
import dev.sojourn.core.text.Messages;
import dev.sojourn.core.text.PlayerText;
import dev.sojourn.minestom.game.Listeners;
import dev.sojourn.server.access.Access;
import dev.sojourn.server.config.ServerSettings;
import dev.sojourn.server.network.ClientConnection;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import net.minestom.server.Auth;
import net.minestom.server.ServerProcess;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.AsyncPlayerPreLoginEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.event.server.ServerListPingEvent;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.ping.Status;

/** Answers the server list ping, and refuses the logins of players who may not join. */
public final class Doorman implements Handle {
  private final ServerSettings settings;
  private final Access access;
  private final Players players;
  private final Store store;
  private final PlayerSlots slots;
  private final Messages messages;
  private final boolean offline;
  private final Listeners listeners;
  private volatile Optional<Message> shut = Optional.of(Message.of("server.login.starting"));

  /** Nobody gets in until {@link #open}. */
  public Doorman(
      ServerProcess process,
      ServerSettings settings,
      Access access,
      Players players,
      Store store,
      Messages messages) {
    this.settings = settings;
    this.access = access;
    this.players = players;
    this.store = store;
    this.slots = new PlayerSlots(settings.maxPlayers());
    this.messages = messages;
    this.offline = process.auth() instanceof Auth.Offline;
    this.listeners =
        Listeners.of(process, "doorman")
            .on(ServerListPingEvent.class, this::describe)
            .on(AsyncPlayerPreLoginEvent.class, this::screen)
            .on(PlayerSpawnEvent.class, this::screenAgain);
  }

  public void open() {
    shut = Optional.empty();
  }

  /** Turns everyone away from now on. */
  public void shut(Message why) {
    shut = Optional.of(why);
  }

  @Override
  public void close() {
    listeners.close();
  }

  private void describe(ServerListPingEvent ping) {
    ping.setStatus(
        Status.builder(ping.getStatus())
            .description(settings.motd())
            .playerInfo(players.online().size(), settings.maxPlayers())
            .build());
  }

  private void screen(AsyncPlayerPreLoginEvent login) {
    if (offline) {
      login.setGameProfile(offlineProfile(login.getGameProfile().name()));
    }
    GameProfile profile = login.getGameProfile();
    ClientConnection connection = ClientConnection.of(login.getConnection());
    // The client has not said what its language is yet.
    shut.or(() -> refusal(connection, profile))
        .ifPresentOrElse(
            why -> connection.kick(messages.render(why, Locale.US)),
            () -> connection.admit(profile));
  }

  /** Why the player may not join. If there is no reason, this takes a player slot for them. */
  private Optional<Message> refusal(ClientConnection connection, GameProfile profile) {
    if (!PlayerText.isName(profile.name())) {
      return Optional.of(Message.of("server.login.bad-name"));
    }
    access.recognise(profile.name(), profile.uuid());
    Optional<Message> unwelcome = access.refusal(profile.name(), profile.uuid());
    if (unwelcome.isPresent()) {
      return unwelcome;
    }
    if (!StorageCheck.answers(store)) {
      return Optional.of(Journal.UNAVAILABLE);
    }
    boolean operator = access.isOperator(profile.name(), profile.uuid());
    return slots.take(connection, profile.uuid(), operator)
        ? Optional.empty()
        : Optional.of(Message.of("server.login.full"));
  }

  /**
   * Checks access again at spawn. A ban kicks only players who have spawned, and one may have been
   * issued during this login.
   */
  private void screenAgain(PlayerSpawnEvent arrival) {
    if (arrival.isFirstSpawn()) {
      Player player = arrival.getPlayer();
      Locale locale = Objects.requireNonNullElse(player.getLocale(), Locale.US);
      shut.or(() -> access.refusal(player.getUsername(), player.getUuid()))
          .ifPresent(why -> player.kick(messages.render(why, locale)));
    }
  }

  /** The game's own rule. Minestom would take the client's word for its UUID. */
  private static GameProfile offlineProfile(String name) {
    byte[] seed = ("OfflinePlayer:" + name).getBytes(StandardCharsets.UTF_8);
    return new GameProfile(UUID.nameUUIDFromBytes(seed), name);
  }
}
