package dev.sojourn.server.play;

import dev.sojourn.core.command.RateLimit;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.text.Message;
import dev.sojourn.core.text.PlayerText;
import dev.sojourn.minestom.game.Listeners;
import dev.sojourn.minestom.player.MinestomPlayers;
import java.time.Duration;
import java.time.InstantSource;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.player.PlayerChatEvent;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Passes on what players say as one plain line each, at a limited rate, and logs it. */
public final class Chat implements Handle {
  private static final Logger LOG = LoggerFactory.getLogger(Chat.class);
  private static final int LINES = 10;
  private static final Duration PERIOD = Duration.ofSeconds(10);

  private final MinestomPlayers players;
  private final RateLimit<UUID> rateLimit;
  private final Listeners listeners;

  public Chat(ServerProcess process, MinestomPlayers players, InstantSource clock) {
    this.players = players;
    this.rateLimit = new RateLimit<>(LINES, PERIOD, clock);
    this.listeners = Listeners.of(process, "chat").on(PlayerChatEvent.class, this::onChat);
  }

  @Override
  public void close() {
    listeners.close();
  }

  private void onChat(PlayerChatEvent event) {
    Player speaker = players.of(event.getPlayer()).orElse(null);
    String text = PlayerText.oneLine(event.getRawMessage());
    if (speaker == null || text.isEmpty()) {
      event.setCancelled(true);
    } else if (!rateLimit.admit(speaker.id())) {
      event.setCancelled(true);
      speaker.tell(Message.of("server.chat.too-fast").with("limit", LINES).with("period", PERIOD));
    } else {
      LOG.info("<{}> {}", speaker.name(), text);
      Component name =
          Component.text(speaker.name()).insertion(speaker.name()).hoverEvent(event.getPlayer());
      event.setFormattedMessage(
          Component.translatable("chat.type.text", name, Component.text(text)));
    }
  }
}
