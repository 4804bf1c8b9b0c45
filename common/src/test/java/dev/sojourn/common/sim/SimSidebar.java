package dev.sojourn.common.sim;

import dev.sojourn.platform.Message;
import dev.sojourn.platform.game.GamePlayer;
import java.util.List;
import java.util.stream.Stream;

/** A sidebar on a player's {@link SimClientScreen}. */
final class SimSidebar implements GamePlayer.Sidebar {
  private final SimPlayer player;
  private boolean closed;

  SimSidebar(SimPlayer player) {
    this.player = player;
  }

  @Override
  public void show(Message title, List<Message> lines) {
    if (!closed) {
      player
          .audience()
          .setSidebar(
              Stream.concat(Stream.of(title), lines.stream().limit(MAX_LINES))
                  .map(player::render)
                  .toList());
    }
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      player.audience().setSidebar(List.of());
    }
  }
}
