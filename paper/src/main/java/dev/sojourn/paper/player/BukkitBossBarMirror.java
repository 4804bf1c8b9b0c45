package dev.sojourn.paper.player;

import dev.sojourn.paper.text.BukkitTextConverter;
import dev.sojourn.platform.ResourceHandle;
import java.util.concurrent.Executor;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.text.Component;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarStyle;
import org.bukkit.entity.Player;

/** One player's Bukkit bar, which follows the name and the progress of one of ours. */
record BukkitBossBarMirror(BossBar source, org.bukkit.boss.BossBar shown, Executor playerThread)
    implements BossBar.Listener, ResourceHandle {
  static BukkitBossBarMirror show(BossBar source, Player player, Executor playerThread) {
    org.bukkit.boss.BossBar shown =
        player
            .getServer()
            .createBossBar("", BarColor.valueOf(source.color().name()), BarStyle.SOLID);
    BukkitBossBarMirror mirror = new BukkitBossBarMirror(source, shown, playerThread);
    source.addListener(mirror);
    shown.setTitle(BukkitTextConverter.legacy(source.name()));
    shown.setProgress(source.progress());
    shown.addPlayer(player);
    return mirror;
  }

  @Override
  public void bossBarNameChanged(BossBar bar, Component before, Component name) {
    playerThread.execute(() -> shown.setTitle(BukkitTextConverter.legacy(name)));
  }

  @Override
  public void bossBarProgressChanged(BossBar bar, float before, float progress) {
    playerThread.execute(() -> shown.setProgress(progress));
  }

  @Override
  public void close() {
    source.removeListener(this);
    shown.removeAll();
  }
}
