package dev.sojourn.minestom.mob;

import java.util.Set;
import java.util.stream.Collectors;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.attribute.Attribute;

/** The types that {@link MinestomMobs} spawns, for checking content before a server runs. */
public final class MobTypes {
  private MobTypes() {}

  /** With their namespace. Any thread. */
  public static Set<String> ids() {
    return EntityType.values().stream()
        .filter(type -> type.registry().defaultAttributes().containsKey(Attribute.FOLLOW_RANGE))
        .map(EntityType::name)
        .collect(Collectors.toUnmodifiableSet());
  }
}
