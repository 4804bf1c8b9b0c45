package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.jigsaw.chance.GameRandom;
import dev.sojourn.formats.jigsaw.chance.Weighted;
import dev.sojourn.formats.jigsaw.pool.Alias;
import dev.sojourn.formats.jigsaw.pool.Element;
import dev.sojourn.formats.jigsaw.pool.Pool;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks up template pools for one layout, through the pool aliases chosen for that layout. */
final class AliasedPools {
  private static final Weighted<Element> NO_ELEMENTS = new Weighted<>(List.of());

  private final Map<String, Pool> pools;
  private final Map<String, String> bindings = new HashMap<>();
  private final Map<String, Integer> tallest = new HashMap<>();

  AliasedPools(Map<String, Pool> pools, List<Alias> aliases, GameRandom random) {
    this.pools = pools;
    aliases.forEach(alias -> alias.bind(random, bindings));
  }

  /** The pool that an id stands for; empty if it is missing or has no elements. */
  Optional<Pool> resolve(String id) {
    return Optional.ofNullable(pools.get(bindings.getOrDefault(id, id)))
        .filter(pool -> !pool.elements().isEmpty());
  }

  /** Aliases do not apply to a fallback. */
  Weighted<Element> fallbackOf(Pool pool) {
    Pool fallback = pools.get(pool.fallback());
    return fallback == null ? NO_ELEMENTS : fallback.elements();
  }

  /** The height of the tallest element that a pool or its fallback could bring. */
  int tallestFrom(String id) {
    return tallest.computeIfAbsent(
        id,
        unused ->
            resolve(id).stream()
                .flatMap(pool -> Stream.of(pool.elements(), fallbackOf(pool)))
                .flatMap(elements -> elements.values().stream())
                .filter(element -> element != Element.EMPTY)
                .mapToInt(Element::height)
                .max()
                .orElse(0));
  }
}
