package dev.sojourn.minestom.player;

import dev.sojourn.platform.Message;
import dev.sojourn.platform.game.GamePlayer;
import java.util.List;
import net.kyori.adventure.text.Component;
import net.minestom.server.scoreboard.Sidebar;

/** One player's sidebar. Only the lines that change are sent again. */
final class MinestomSidebar implements GamePlayer.Sidebar {
  private final MinestomPlayer player;
  private final Sidebar board = new Sidebar(Component.empty());
  private List<Component> shown = List.of();
  private boolean closed;

  MinestomSidebar(MinestomPlayer player) {
    this.player = player;
  }

  @Override
  public void show(Message title, List<Message> lines) {
    if (closed || !player.isOnline()) {
      return;
    }
    Component heading = player.render(title);
    if (!heading.equals(board.getTitle())) {
      board.setTitle(heading);
    }
    List<Component> next =
        lines.stream().limit(GamePlayer.Sidebar.MAX_LINES).map(player::render).toList();
    for (int row = 0; row < Math.max(shown.size(), next.size()); row++) {
      String id = Integer.toString(row);
      if (row >= next.size()) {
        board.removeLine(id);
      } else if (row >= shown.size()) {
        // The highest score is at the top.
        board.createLine(
            new Sidebar.ScoreboardLine(
                id,
                next.get(row),
                GamePlayer.Sidebar.MAX_LINES - row,
                Sidebar.NumberFormat.blank()));
      } else if (!next.get(row).equals(shown.get(row))) {
        board.updateLineContent(id, next.get(row));
      }
    }
    shown = next;
    if (!board.isViewer(player.entity())) {
      board.addViewer(player.entity());
    }
  }

  @Override
  public void close() {
    closed = true;
    if (board.isViewer(player.entity())) {
      board.removeViewer(player.entity());
    }
  }
}
