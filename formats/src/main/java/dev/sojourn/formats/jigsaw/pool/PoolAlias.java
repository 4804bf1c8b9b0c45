package dev.sojourn.formats.jigsaw.pool;

import dev.sojourn.formats.jigsaw.random.VanillaRandom;
import dev.sojourn.formats.jigsaw.random.WeightedList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes one pool's id stand for another's, throughout one layout. */
public sealed interface PoolAlias {
  /** Makes this alias's choices, and adds them to {@code bindings}. */
  void bind(VanillaRandom random, Map<String, String> bindings);

  /** Every binding that it could make. */
  Stream<Direct> possibilities();

  /** Always the same target. */
  record Direct(String alias, String target) implements PoolAlias {
    @Override
    public void bind(VanillaRandom random, Map<String, String> bindings) {
      bindings.put(alias, target);
    }

    @Override
    public Stream<Direct> possibilities() {
      return Stream.of(this);
    }
  }

  /** One group out of several. The game's {@code random} alias is this with groups of one. */
  record OneOf(WeightedList<List<PoolAlias>> groups) implements PoolAlias {
    @Override
    public void bind(VanillaRandom random, Map<String, String> bindings) {
      groups.pick(random).forEach(alias -> alias.bind(random, bindings));
    }

    @Override
    public Stream<Direct> possibilities() {
      return groups.values().stream().flatMap(List::stream).flatMap(PoolAlias::possibilities);
    }
  }
}
