package dev.sojourn.minestom.combat;

import dev.sojourn.core.stage.Scenery;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.player.MinestomPlayers;
import io.github.togar2.pvp.feature.FeatureType;
import io.github.togar2.pvp.feature.config.DefinedFeature;
import io.github.togar2.pvp.feature.config.FeatureConfiguration;
import io.github.togar2.pvp.feature.food.VanillaFoodFeature;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.component.Consumable;
import net.minestom.server.item.component.ConsumeEffect;

/** Eating. In a dungeon, chorus fruit passes no wall or gate: it takes a {@link Hop} instead. */
final class Meals extends VanillaFoodFeature {
  private final MinestomPlayers players;

  private Meals(FeatureConfiguration configuration, MinestomPlayers players) {
    super(configuration);
    this.players = players;
  }

  static DefinedFeature<Meals> defined(MinestomPlayers players) {
    return new Unlisted<>(
        FeatureType.FOOD,
        configuration -> new Meals(configuration, players),
        FeatureType.ITEM_COOLDOWN);
  }

  @Override
  protected void onFinishEating(Player player, ItemStack stack, PlayerHand hand) {
    Consumable food = stack.get(DataComponents.CONSUMABLE);
    Optional<MinestomPlayer> delver =
        players.of(player).filter(p -> p.location().world().equals(Scenery.VOID_WORLD));
    if (food == null || food.effects().stream().noneMatch(Meals::teleports) || delver.isEmpty()) {
      super.onFinishEating(player, stack, hand);
      return;
    }
    super.onFinishEating(player, stack.with(DataComponents.CONSUMABLE, grounded(food)), hand);
    // The rest of the stack must not keep the change.
    player.setItemInHand(
        hand, player.getGameMode() == GameMode.CREATIVE ? stack : stack.consume(1));
    Hop.take(delver.get(), ThreadLocalRandom.current());
  }

  private static Consumable grounded(Consumable food) {
    return new Consumable(
        food.consumeSeconds(),
        food.animation(),
        food.sound(),
        food.hasConsumeParticles(),
        food.effects().stream().filter(effect -> !teleports(effect)).toList());
  }

  private static boolean teleports(ConsumeEffect effect) {
    return effect instanceof ConsumeEffect.TeleportRandomly;
  }
}
