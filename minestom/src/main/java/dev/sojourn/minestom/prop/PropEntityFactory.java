package dev.sojourn.minestom.prop;

import java.util.Optional;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.entity.Entity;

/** Creates the decorative entities of rooms from their NBT. */
@FunctionalInterface
public interface PropEntityFactory {
  /** A new entity, in no world yet; empty for a type that is not shown. */
  Optional<Entity> make(CompoundBinaryTag data);
}
