package dev.sojourn.paper.player;

import dev.sojourn.paper.compat.ServerAdapter;
import dev.sojourn.paper.text.BukkitTextConverter;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import net.kyori.adventure.audience.Audience;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.sound.Sound;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;
import net.md_5.bungee.api.ChatMessageType;
import org.bukkit.SoundCategory;
import org.bukkit.entity.Player;

/** What teleport shows a player besides chat: a title, the action bar, a sound and boss bars. */
final class BukkitPlayerAudience implements Audience {
  private final Player player;
  private final ServerAdapter adapter;
  private final Executor playerThread;
  private final Map<BossBar, BukkitBossBarMirror> bars =
      Collections.synchronizedMap(new IdentityHashMap<>());

  BukkitPlayerAudience(Player player, ServerAdapter adapter, Executor playerThread) {
    this.player = player;
    this.adapter = adapter;
    this.playerThread = playerThread;
  }

  @Override
  public void showTitle(Title title) {
    playerThread.execute(() -> adapter.showTitle(player, title.title(), title.subtitle()));
  }

  @Override
  @SuppressWarnings("deprecation") // Its replacement is Paper's alone.
  public void sendActionBar(Component text) {
    playerThread.execute(() ->
        player.spigot().sendMessage(ChatMessageType.ACTION_BAR, BukkitTextConverter.chat(text)));
  }

  @Override
  public void playSound(Sound sound) {
    String name = sound.name().asString();
    playerThread.execute(() ->
        player.playSound(
            BukkitPlayer.locationOf(player),
            name,
            SoundCategory.PLAYERS,
            sound.volume(),
            sound.pitch()));
  }

  @Override
  public void showBossBar(BossBar bar) {
    playerThread.execute(() ->
        bars.computeIfAbsent(bar, shown -> BukkitBossBarMirror.show(shown, player, playerThread)));
  }

  @Override
  public void hideBossBar(BossBar bar) {
    playerThread.execute(() -> hide(bar));
  }

  /** Removes every boss bar now. Call it on the player's thread. */
  void clear() {
    List.copyOf(bars.keySet()).forEach(this::hide);
  }

  private void hide(BossBar bar) {
    BukkitBossBarMirror mirror = bars.remove(bar);
    if (mirror != null) {
      mirror.close();
    }
  }
}
