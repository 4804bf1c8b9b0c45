package dev.sojourn.formats.jigsaw.processor;

import dev.sojourn.formats.jigsaw.random.VanillaRandom;
import dev.sojourn.formats.jigsaw.template.TemplateBlock;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A processor that may change only so many blocks of a piece, after all the others have run. */
public record CappedProcessor(StructureProcessor delegate, int minLimit, int maxLimit) {
  /** Changes some of a whole piece's blocks, in place. */
  public void apply(Map<ProcessorContext, TemplateBlock> blocks, VanillaRandom random) {
    int left = minLimit == maxLimit ? minLimit : random.between(minLimit, maxLimit);
    for (ProcessorContext context : random.shuffled(List.copyOf(blocks.keySet()))) {
      if (left == 0) {
        return;
      }
      TemplateBlock block = Objects.requireNonNull(blocks.get(context));
      TemplateBlock changed = delegate.process(block, context).orElse(block);
      if (!changed.equals(block)) {
        blocks.put(context, changed);
        left--;
      }
    }
  }
}
