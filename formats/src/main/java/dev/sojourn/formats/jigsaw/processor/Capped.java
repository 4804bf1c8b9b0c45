package dev.sojourn.formats.jigsaw.processor;

import dev.sojourn.formats.jigsaw.chance.GameRandom;
import dev.sojourn.formats.jigsaw.template.Block;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A processor that may change only so many blocks of a piece, after all the others have run. */
public record Capped(Processor delegate, int minLimit, int maxLimit) {
  /** Changes some of a whole piece's blocks, in place. */
  public void apply(Map<Spot, Block> blocks, GameRandom random) {
    int left = minLimit == maxLimit ? minLimit : random.between(minLimit, maxLimit);
    for (Spot spot : random.shuffled(List.copyOf(blocks.keySet()))) {
      if (left == 0) {
        return;
      }
      Block block = Objects.requireNonNull(blocks.get(spot));
      Block changed = delegate.process(block, spot).orElse(block);
      if (!changed.equals(block)) {
        blocks.put(spot, changed);
        left--;
      }
    }
  }
}
