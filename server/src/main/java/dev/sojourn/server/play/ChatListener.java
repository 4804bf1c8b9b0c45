package dev.sojourn.server.play;

import dev.sojourn.common.command.RateLimiter;
import dev.sojourn.common.text.PlayerTextSanitizer;
import dev.sojourn.minestom.player.MinestomPlayers;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import java.time.Duration;
import java.time.InstantSource;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import net.minestom.server.event.player.PlayerChatEvent;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Passes on what players say as one plain line each, at a limited rate, and logs it. */
public final class ChatListener {
  private static final Logger LOG = LoggerFactory.getLogger(ChatListener.class);
  private static final int LINES = 10;
  private static final Duration PERIOD = Duration.ofSeconds(10);

  private final MinestomPlayers players;
  private final RateLimiter<UUID> rateLimit;

  public ChatListener(MinestomPlayers players, InstantSource clock) {
    this.players = players;
    this.rateLimit = new RateLimiter<>(LINES, PERIOD, clock);
  }

  public void onChat(PlayerChatEvent event) {
    Player speaker = players.of(event.getPlayer()).orElse(null);
    String text = PlayerTextSanitizer.oneLine(event.getRawMessage());
    if (speaker == null || text.isEmpty()) {
      event.setCancelled(true);
    } else if (!rateLimit.tryAcquire(speaker.id())) {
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
