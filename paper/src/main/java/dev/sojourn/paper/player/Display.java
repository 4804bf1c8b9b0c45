package dev.sojourn.paper.player;

import dev.sojourn.paper.flavour.Flavour;
import dev.sojourn.paper.text.Texts;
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
final class Display implements Audience {
  private final Player player;
  private final Flavour flavour;
  private final Executor owner;
  private final Map<BossBar, MirroredBar> bars =
      Collections.synchronizedMap(new IdentityHashMap<>());

  Display(Player player, Flavour flavour, Executor owner) {
    this.player = player;
    this.flavour = flavour;
    this.owner = owner;
  }

  @Override
  public void showTitle(Title title) {
    owner.execute(() -> flavour.showTitle(player, title.title(), title.subtitle()));
  }

  @Override
  @SuppressWarnings("deprecation") // Its replacement is Paper's alone.
  public void sendActionBar(Component text) {
    owner.execute(() -> player.spigot().sendMessage(ChatMessageType.ACTION_BAR, Texts.chat(text)));
  }

  @Override
  public void playSound(Sound sound) {
    String name = sound.name().asString();
    owner.execute(() ->
        player.playSound(
            BukkitPlayer.placeOf(player),
            name,
            SoundCategory.PLAYERS,
            sound.volume(),
            sound.pitch()));
  }

  @Override
  public void showBossBar(BossBar bar) {
    owner.execute(() -> bars.computeIfAbsent(bar, shown -> MirroredBar.show(shown, player, owner)));
  }

  @Override
  public void hideBossBar(BossBar bar) {
    owner.execute(() -> hide(bar));
  }

  /** Removes every boss bar now. Call it on the player's thread. */
  void clear() {
    List.copyOf(bars.keySet()).forEach(this::hide);
  }

  private void hide(BossBar bar) {
    MirroredBar mirror = bars.remove(bar);
    if (mirror != null) {
      mirror.close();
    }
  }
}
