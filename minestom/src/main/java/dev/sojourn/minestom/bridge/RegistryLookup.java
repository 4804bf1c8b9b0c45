package dev.sojourn.minestom.bridge;

import java.util.Optional;
import java.util.function.Function;
import net.kyori.adventure.key.Key;
import org.jspecify.annotations.Nullable;

/** Looks ids up in Minestom's registries, which throw at a malformed one. Any thread. */
public final class RegistryLookup {
  private RegistryLookup() {}

  /** Empty if the id is unknown or is no id at all. */
  public static <T> Optional<T> find(String id, Function<Key, @Nullable T> registry) {
    return Key.parseable(id) ? Optional.ofNullable(registry.apply(Key.key(id))) : Optional.empty();
  }
}
