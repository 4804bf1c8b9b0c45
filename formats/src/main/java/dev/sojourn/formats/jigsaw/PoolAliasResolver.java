package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.jigsaw.pool.PoolAlias;
import dev.sojourn.formats.jigsaw.pool.PoolElement;
import dev.sojourn.formats.jigsaw.pool.TemplatePool;
import dev.sojourn.formats.jigsaw.random.VanillaRandom;
import dev.sojourn.formats.jigsaw.random.WeightedList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks up template pools for one layout, through the pool aliases chosen for that layout. */
final class PoolAliasResolver {
  private static final WeightedList<PoolElement> NO_ELEMENTS = new WeightedList<>(List.of());

  private final Map<String, TemplatePool> pools;
  private final Map<String, String> bindings = new HashMap<>();
  private final Map<String, Integer> tallest = new HashMap<>();

  PoolAliasResolver(
      Map<String, TemplatePool> pools, List<PoolAlias> aliases, VanillaRandom random) {
    this.pools = pools;
    aliases.forEach(alias -> alias.bind(random, bindings));
  }

  /** The pool that an id stands for; empty if it is missing or has no elements. */
  Optional<TemplatePool> resolve(String id) {
    return Optional.ofNullable(pools.get(bindings.getOrDefault(id, id)))
        .filter(pool -> !pool.elements().isEmpty());
  }

  /** Aliases do not apply to a fallback. */
  WeightedList<PoolElement> fallbackOf(TemplatePool pool) {
    TemplatePool fallback = pools.get(pool.fallback());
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
                .filter(element -> element != PoolElement.EMPTY)
                .mapToInt(PoolElement::height)
                .max()
                .orElse(0));
  }
}
