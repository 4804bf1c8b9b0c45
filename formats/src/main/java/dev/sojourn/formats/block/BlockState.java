package dev.sojourn.formats.block;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A block's id and properties, independent of any platform's registry. Immutable, and cheap as a
 * map key.
 */
public final class BlockState {
  public static final BlockState AIR = of("air");

  private final String id;
  private final Map<String, String> properties;

  // Made on first use. Threads may race to set it: they all set an equal, immutable value.
  private @Nullable String text;

  /**
   * Makes a state.
   *
   * @param id the block's id; {@code minecraft:} is added if it has no namespace
   * @param properties the properties that were given; the others have the block's default
   */
  public BlockState(String id, Map<String, String> properties) {
    this.id = NamespacedIds.withNamespace(id);
    this.properties = Map.copyOf(properties);
  }

  public static BlockState of(String id) {
    return new BlockState(id, Map.of());
  }

  /**
   * Reads the command form, {@code oak_stairs[facing=east,half=top]}. Like the game, it ignores
   * what follows the closing bracket.
   *
   * @throws IllegalArgumentException if the text is not of that form
   */
  public static BlockState parse(String text) {
    int open = text.indexOf('[');
    int close = text.indexOf(']');
    String id = (open < 0 ? text : text.substring(0, open)).strip();
    if (id.isEmpty() || close < open || (open < 0 && close >= 0)) {
      throw new IllegalArgumentException("'" + text + "' is not like oak_stairs[facing=east]");
    }
    Map<String, String> properties = new HashMap<>();
    if (open >= 0 && !text.substring(open + 1, close).isBlank()) {
      for (String pair : text.substring(open + 1, close).split(",", -1)) {
        int equals = pair.indexOf('=');
        if (equals < 0) {
          throw new IllegalArgumentException("'" + pair + "' in '" + text + "' has no value");
        }
        properties.put(pair.substring(0, equals).strip(), pair.substring(equals + 1).strip());
      }
    }
    return new BlockState(id, properties);
  }

  public String id() {
    return id;
  }

  public Map<String, String> properties() {
    return properties;
  }

  /** The property's value, or {@code otherwise} if it was not given. */
  public String property(String name, String otherwise) {
    return properties.getOrDefault(name, otherwise);
  }

  public BlockState with(String name, String value) {
    Map<String, String> changed = new HashMap<>(properties);
    changed.put(name, value);
    return new BlockState(id, changed);
  }

  public boolean isAir() {
    return switch (id) {
      case "minecraft:air", "minecraft:cave_air", "minecraft:void_air" -> true;
      default -> false;
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BlockState state && toString().equals(state.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** The form that {@link #parse} reads, with the properties sorted. */
  @Override
  public String toString() {
    String known = text;
    if (known == null) {
      known = format();
      text = known;
    }
    return known;
  }

  private String format() {
    if (properties.isEmpty()) {
      return id;
    }
    return new TreeMap<>(properties)
        .entrySet().stream()
            .map(property -> property.getKey() + "=" + property.getValue())
            .collect(Collectors.joining(",", id + "[", "]"));
  }
}
