package dev.sojourn.paper.player;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.paper.text.Texts;
import java.util.concurrent.Executor;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.text.Component;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarStyle;
import org.bukkit.entity.Player;

/** One player's Bukkit bar, which follows the name and the progress of one of ours. */
record MirroredBar(BossBar source, org.bukkit.boss.BossBar shown, Executor owner)
    implements BossBar.Listener, Handle {
  static MirroredBar show(BossBar source, Player player, Executor owner) {
    org.bukkit.boss.BossBar shown =
        player
            .getServer()
            .createBossBar("", BarColor.valueOf(source.color().name()), BarStyle.SOLID);
    MirroredBar mirror = new MirroredBar(source, shown, owner);
    source.addListener(mirror);
    shown.setTitle(Texts.legacy(source.name()));
    shown.setProgress(source.progress());
    shown.addPlayer(player);
    return mirror;
  }

  @Override
  public void bossBarNameChanged(BossBar bar, Component before, Component name) {
    owner.execute(() -> shown.setTitle(Texts.legacy(name)));
  }

  @Override
  public void bossBarProgressChanged(BossBar bar, float before, float progress) {
    owner.execute(() -> shown.setProgress(progress));
  }

  @Override
  public void close() {
    source.removeListener(this);
    shown.removeAll();
  }
}
