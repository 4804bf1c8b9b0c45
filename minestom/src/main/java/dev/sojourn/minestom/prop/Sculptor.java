package dev.sojourn.minestom.prop;

import java.util.Optional;
import java.util.function.Supplier;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.entity.Entity;

/** Knows the entities that come with rooms. */
@FunctionalInterface
public interface Sculptor {
  /** What makes the entity, each time that it is to show; empty for a type that is not shown. */
  Optional<Supplier<Entity>> of(CompoundBinaryTag data);
}
