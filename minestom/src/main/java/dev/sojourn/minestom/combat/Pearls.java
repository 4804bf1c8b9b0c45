package dev.sojourn.minestom.combat;

import dev.sojourn.minestom.game.Moves;
import dev.sojourn.minestom.player.MinestomPlayers;
import io.github.togar2.pvp.feature.FeatureType;
import io.github.togar2.pvp.feature.RegistrableFeature;
import io.github.togar2.pvp.feature.config.DefinedFeature;
import io.github.togar2.pvp.feature.config.FeatureConfiguration;
import io.github.togar2.pvp.feature.projectile.MiscProjectileFeature;
import net.kyori.adventure.sound.Sound;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerUseItemEvent;
import net.minestom.server.event.trait.EntityInstanceEvent;
import net.minestom.server.item.Material;
import net.minestom.server.sound.SoundEvent;

/** Throwing a {@link Pearl}. MinestomPvP's own would move its thrower wherever it landed. */
final class Pearls implements MiscProjectileFeature, RegistrableFeature {
  /** In blocks a tick. */
  private static final double SPEED = 1.5;

  private static final Sound SOUND =
      Sound.sound(SoundEvent.ENTITY_ENDER_PEARL_THROW, Sound.Source.NEUTRAL, 0.5f, 0.4f);

  private final FeatureConfiguration configuration;
  private final MinestomPlayers players;

  private Pearls(FeatureConfiguration configuration, MinestomPlayers players) {
    this.configuration = configuration;
    this.players = players;
  }

  static DefinedFeature<Pearls> defined(MinestomPlayers players) {
    return new Unlisted<>(
        FeatureType.MISC_PROJECTILE,
        configuration -> new Pearls(configuration, players),
        FeatureType.ITEM_COOLDOWN);
  }

  @Override
  public void init(EventNode<EntityInstanceEvent> node) {
    node.addListener(
        PlayerUseItemEvent.class,
        use -> {
          if (use.getItemStack().material().equals(Material.ENDER_PEARL)) {
            players.of(use.getPlayer()).map(Pearl::new).ifPresent(pearl -> hurl(pearl, use));
          }
        });
  }

  private void hurl(Pearl pearl, PlayerUseItemEvent use) {
    Player player = use.getPlayer();
    Pos eyes = player.getPosition().add(0, player.getEyeHeight(), 0);
    pearl.shootFromRotation(eyes.pitch(), eyes.yaw(), 0, SPEED, 1, 0);
    Moves.place(pearl, player.getInstance(), eyes);
    player.playSound(SOUND, Sound.Emitter.self());
    configuration.get(FeatureType.ITEM_COOLDOWN).setCooldown(player, use.getItemStack());
    if (player.getGameMode() != GameMode.CREATIVE) {
      player.setItemInHand(use.getHand(), use.getItemStack().consume(1));
    }
  }
}
