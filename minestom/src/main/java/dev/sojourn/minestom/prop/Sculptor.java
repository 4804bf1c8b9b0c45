package dev.sojourn.minestom.prop;

import java.util.Optional;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.entity.Entity;

/** Knows the entities that come with rooms. */
@FunctionalInterface
public interface Sculptor {
  /** A new entity, in no world yet; empty for a type that is not shown. */
  Optional<Entity> make(CompoundBinaryTag data);
}
