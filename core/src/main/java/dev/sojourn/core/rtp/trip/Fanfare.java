package dev.sojourn.core.rtp.trip;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.rtp.config.Arrival;
import dev.sojourn.core.rtp.spot.Spot;
import dev.sojourn.formats.block.Ids;
import java.util.function.Function;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.sound.Sound;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;

/** Plays a region's arrival effects. Any thread. */
final class Fanfare {
  private Fanfare() {}

  static void play(Region region, Player player, Spot spot) {
    Arrival arrival = region.config().arrival();
    Component biome =
        Component.translatable(
            "biome." + spot.biome().replace(':', '.'), Ids.path(spot.biome()).replace('_', ' '));
    Function<String, Component> text =
        key -> player.render(Desk.at(spot, key).with("biome", biome).with("region", region.name()));
    if (arrival.title()) {
      player
          .audience()
          .showTitle(
              Title.title(text.apply("rtp.arrival.title"), text.apply("rtp.arrival.subtitle")));
    }
    if (arrival.actionBar()) {
      player.audience().sendActionBar(text.apply("rtp.arrival.action-bar"));
    }
    arrival
        .sound()
        .ifPresent(
            id -> player.audience().playSound(Sound.sound(Key.key(id), Sound.Source.PLAYER, 1, 1)));
  }
}
