package dev.sojourn.minestom.projectile;

import dev.sojourn.minestom.bridge.EntityPlacement;
import dev.sojourn.minestom.item.EnchantmentLevels;
import dev.sojourn.minestom.item.ThrownItemTracker;
import io.github.togar2.pvp.entity.projectile.ThrownTrident;
import io.github.togar2.pvp.feature.FeatureType;
import io.github.togar2.pvp.feature.config.FeatureConfiguration;
import io.github.togar2.pvp.feature.enchantment.EnchantmentFeature;
import io.github.togar2.pvp.feature.projectile.VanillaTridentFeature;
import net.kyori.adventure.sound.Sound;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.item.PlayerCancelItemUseEvent;
import net.minestom.server.event.trait.EntityInstanceEvent;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.item.enchant.Enchantment;
import net.minestom.server.sound.SoundEvent;

/** Throws a trident that is saved. Riptide, which throws the player instead, is MinestomPvP's. */
public final class TridentThrowingFeature extends VanillaTridentFeature {
  private static final int WIND_UP_TICKS = 10;

  /** In blocks a tick. */
  private static final double SPEED = 2.5;

  private static final Sound SOUND =
      Sound.sound(SoundEvent.ITEM_TRIDENT_THROW, Sound.Source.PLAYER, 1, 1);

  private final FeatureConfiguration features;
  private final ThrownItemTracker thrown;

  public TridentThrowingFeature(FeatureConfiguration features, ThrownItemTracker thrown) {
    super(features);
    this.features = features;
    this.thrown = thrown;
    initDependencies();
  }

  @Override
  public void init(EventNode<EntityInstanceEvent> node) {
    EventNode<EntityInstanceEvent> riptide =
        EventNode.event("riptide", ENTITY_INSTANCE_FILTER, event -> !isThrow(event));
    super.init(riptide);
    node.addChild(riptide).addListener(PlayerCancelItemUseEvent.class, this::released);
  }

  private static boolean isThrow(Event event) {
    return event instanceof PlayerCancelItemUseEvent release
        && release.getItemStack().material().equals(Material.TRIDENT)
        && EnchantmentLevels.level(release.getItemStack(), Enchantment.RIPTIDE) == 0;
  }

  private void released(PlayerCancelItemUseEvent event) {
    Player player = event.getPlayer();
    if (!isThrow(event) || player.getCurrentItemUseTime() < WIND_UP_TICKS) {
      return;
    }
    ItemStack stack = event.getItemStack();
    Trident trident = new Trident(player, stack, features.get(FeatureType.ENCHANTMENT));
    ArrowFactory.shot(trident, stack, thrown);
    if (player.getGameMode() != GameMode.CREATIVE) {
      player.setItemInHand(event.getHand(), stack.consume(1));
    }
    Pos eyes = player.getPosition().add(0, player.getEyeHeight() - 0.1, 0);
    trident.shootFromRotation(eyes.pitch(), eyes.yaw(), 0, SPEED, 1, 0);
    EntityPlacement.place(trident, player.getInstance(), eyes.withView(trident.getPosition()));
    player.getInstance().playSound(SOUND, eyes);
  }

  /** With Loyalty it also comes back out of a wall, where MinestomPvP would leave it. */
  private static final class Trident extends ThrownTrident {
    private final boolean loyal;

    Trident(Player thrower, ItemStack stack, EnchantmentFeature enchantments) {
      super(thrower, stack, enchantments);
      this.loyal = EnchantmentLevels.level(stack, Enchantment.LOYALTY) > 0;
    }

    @Override
    public void update(long time) {
      if (loyal && isStuck()) {
        collisionDirection = null;
        onUnstuck();
        setNoClip(true);
      }
      super.update(time);
    }
  }
}
