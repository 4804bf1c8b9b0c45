package dev.sojourn.minestom.mob;

import dev.sojourn.gameplay.mob.KnownMobs;
import dev.sojourn.minestom.bridge.MinestomRegistryFinder;
import java.util.stream.Collectors;
import net.minestom.server.entity.EntityType;
import net.minestom.server.potion.PotionEffect;

/** What {@link MinestomEntities} spawns, for checking content before a server runs. */
public final class MinestomMobTypes {
  private MinestomMobTypes() {}

  /** Any thread. */
  public static KnownMobs known() {
    return new KnownMobs(
        EntityType.values().stream()
            .filter(MinestomEntities::isMob)
            .map(EntityType::name)
            .collect(Collectors.toSet()),
        id -> MobNbtSettings.attribute(id).isPresent(),
        id -> MinestomRegistryFinder.find(id, PotionEffect::fromKey).isPresent());
  }
}
