package dev.sojourn.core.dungeon.hud;

import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.session.Countdown;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.text.Message;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.text.Component;

/**
 * Shows a boss bar to each member whose run has a countdown. The extraction takes priority over the
 * time limit.
 */
public final class Countdowns implements Handle {
  private static final Duration URGENT = Duration.ofMinutes(1);

  private final Definitions definitions;
  private final Sessions sessions;
  private final GameTime time;
  private final Map<Player, BossBar> bars = new HashMap<>();

  public Countdowns(Definitions definitions, Sessions sessions, GameTime time) {
    this.definitions = definitions;
    this.sessions = sessions;
    this.time = time;
  }

  public void refresh(List<Player> online) {
    bars.keySet().removeIf(player -> !player.isOnline());
    for (Player player : online) {
      Optional<Session> session = sessions.of(player.id()).filter(Session::active);
      session
          .map(Session::timeline)
          .flatMap(timeline -> timeline.extraction().or(timeline::deadline))
          .ifPresentOrElse(
              countdown -> show(player, session.orElseThrow(), countdown), () -> hide(player));
    }
  }

  @Override
  public void close() {
    List.copyOf(bars.keySet()).forEach(this::hide);
  }

  private void show(Player player, Session session, Countdown countdown) {
    Duration left = countdown.left(time.now());
    Message text =
        Message.of(session.contested() ? "dungeon.bar.time" : "dungeon.bar.extraction")
            .with("dungeon", definitions.title(session.booking().dungeon()))
            .with(
                "time",
                String.format(Locale.ROOT, "%d:%02d", left.toMinutes(), left.toSecondsPart()));
    BossBar.Color colour = left.compareTo(URGENT) <= 0 ? BossBar.Color.RED : BossBar.Color.PURPLE;
    BossBar bar = bars.getOrDefault(player, blank());
    bar.name(player.render(text))
        .progress(countdown.shareLeft(time.now()))
        .color(session.contested() ? colour : BossBar.Color.GREEN);
    if (bars.put(player, bar) == null) {
      player.audience().showBossBar(bar);
    }
  }

  private void hide(Player player) {
    Optional.ofNullable(bars.remove(player)).ifPresent(player.audience()::hideBossBar);
  }

  private static BossBar blank() {
    return BossBar.bossBar(Component.empty(), 1, BossBar.Color.PURPLE, BossBar.Overlay.PROGRESS);
  }
}
