package dev.sojourn.core.dungeon.hud;

import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.run.Runs;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Screens;
import dev.sojourn.core.text.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Keeps a sidebar up to date for each member of an active run. */
public final class Sidebars implements Handle {
  private final Runs runs;
  private final Sessions sessions;
  private final Roll roll;
  private final Screens screens;
  private final Map<Player, Shown> shown = new HashMap<>();

  public Sidebars(Runs runs, Sessions sessions, Roll roll, Screens screens) {
    this.runs = runs;
    this.sessions = sessions;
    this.roll = roll;
    this.screens = screens;
  }

  public void refresh(List<Player> online) {
    shown.keySet().stream().filter(player -> !player.isOnline()).toList().forEach(this::hide);
    for (Player player : online) {
      runs.of(player).ifPresentOrElse(run -> show(player, run), () -> hide(player));
    }
  }

  @Override
  public void close() {
    List.copyOf(shown.keySet()).forEach(this::hide);
  }

  private void show(Player player, Run run) {
    Page page =
        new Page(
            player.locale(),
            Message.of("dungeon.sidebar.title").with("dungeon", run.dungeon().title()),
            roll.lines(run, sessions.find(run.id()).orElseThrow(), player.id()));
    Shown last = shown.get(player);
    if (last == null || !last.page().equals(page)) {
      Screens.Sidebar sidebar = last == null ? screens.sidebar(player) : last.sidebar();
      shown.put(player, new Shown(sidebar, page));
      sidebar.show(page.title(), page.lines());
    }
  }

  private void hide(Player player) {
    Optional.ofNullable(shown.remove(player)).ifPresent(last -> last.sidebar().close());
  }

  /** All that the text depends on. It is rendered only when this changes. */
  private record Page(Locale locale, Message title, List<Message> lines) {}

  private record Shown(Screens.Sidebar sidebar, Page page) {}
}
