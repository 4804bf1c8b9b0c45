package dev.sojourn.gameplay.encounter;

import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.Mob;
import dev.sojourn.platform.game.MobSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.text.Component;

/** A boss's name and health, for each player in their own language. */
final class BossHealthBar implements ResourceHandle {
  private final MobSpec boss;
  private final Map<Player, BossBar> bars = new HashMap<>();

  BossHealthBar(MobSpec boss) {
    this.boss = boss;
  }

  /** Shows it to these players, and to no others. */
  void show(Mob mob, List<Player> viewers) {
    bars.keySet().stream().filter(player -> !viewers.contains(player)).toList().forEach(this::hide);
    float share = (float) Math.clamp(mob.health() / mob.maxHealth(), 0, 1);
    viewers.forEach(viewer -> bars.computeIfAbsent(viewer, this::open).progress(share));
  }

  /** Hides it, until it is shown again. */
  @Override
  public void close() {
    List.copyOf(bars.keySet()).forEach(this::hide);
  }

  private BossBar open(Player viewer) {
    Component name =
        boss.name()
            .map(viewer::render)
            .orElseGet(() -> Component.translatable("entity." + boss.type().replace(':', '.')));
    BossBar bar = BossBar.bossBar(name, 1, BossBar.Color.RED, BossBar.Overlay.NOTCHED_10);
    viewer.audience().showBossBar(bar);
    return bar;
  }

  private void hide(Player viewer) {
    Optional.ofNullable(bars.remove(viewer)).ifPresent(viewer.audience()::hideBossBar);
  }
}
