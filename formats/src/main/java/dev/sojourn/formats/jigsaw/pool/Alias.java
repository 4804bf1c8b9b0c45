package dev.sojourn.formats.jigsaw.pool;

import dev.sojourn.formats.jigsaw.chance.GameRandom;
import dev.sojourn.formats.jigsaw.chance.Weighted;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes one pool's id stand for another's, throughout one layout. */
public sealed interface Alias {
  /** Makes this alias's choices, and adds them to {@code bindings}. */
  void bind(GameRandom random, Map<String, String> bindings);

  /** Every binding that it could make. */
  Stream<Direct> possibilities();

  /** Always the same target. */
  record Direct(String alias, String target) implements Alias {
    @Override
    public void bind(GameRandom random, Map<String, String> bindings) {
      bindings.put(alias, target);
    }

    @Override
    public Stream<Direct> possibilities() {
      return Stream.of(this);
    }
  }

  /** One group out of several. The game's {@code random} alias is this with groups of one. */
  record OneOf(Weighted<List<Alias>> groups) implements Alias {
    @Override
    public void bind(GameRandom random, Map<String, String> bindings) {
      groups.pick(random).forEach(alias -> alias.bind(random, bindings));
    }

    @Override
    public Stream<Direct> possibilities() {
      return groups.values().stream().flatMap(List::stream).flatMap(Alias::possibilities);
    }
  }
}
