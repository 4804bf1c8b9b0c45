package dev.sojourn.minestom.mob;

import dev.sojourn.core.stage.KnownMobs;
import dev.sojourn.minestom.game.Registered;
import java.util.stream.Collectors;
import net.minestom.server.entity.EntityType;
import net.minestom.server.potion.PotionEffect;

/** What {@link MinestomMobs} spawns, for checking content before a server runs. */
public final class MobTypes {
  private MobTypes() {}

  /** Any thread. */
  public static KnownMobs known() {
    return new KnownMobs(
        EntityType.values().stream()
            .filter(MinestomMobs::isMob)
            .map(EntityType::name)
            .collect(Collectors.toSet()),
        id -> Traits.attribute(id).isPresent(),
        id -> Registered.find(id, PotionEffect::fromKey).isPresent());
  }
}
