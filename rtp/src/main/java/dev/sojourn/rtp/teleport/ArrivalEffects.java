package dev.sojourn.rtp.teleport;

import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.platform.Player;
import dev.sojourn.rtp.config.ArrivalEffectsConfig;
import dev.sojourn.rtp.spot.LandingSpot;
import java.util.function.Function;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.sound.Sound;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;

/** Plays a region's arrival effects. Any thread. */
final class ArrivalEffects {
  private ArrivalEffects() {}

  static void play(RtpRegion region, Player player, LandingSpot spot) {
    ArrivalEffectsConfig arrival = region.config().arrival();
    Component biome =
        Component.translatable(
            "biome." + spot.biome().replace(':', '.'),
            NamespacedIds.path(spot.biome()).replace('_', ' '));
    Function<String, Component> text =
        key ->
            player.render(
                TeleportChecks.withCoordinates(spot, key)
                    .with("biome", biome)
                    .with("region", region.name()));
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
