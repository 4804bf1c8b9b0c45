package dev.sojourn.formats.jigsaw.processor;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.jigsaw.random.VanillaRandom;
import dev.sojourn.formats.jigsaw.template.BlockDirection;
import dev.sojourn.formats.jigsaw.template.TemplateBlock;
import java.util.List;
import java.util.Optional;

/** The {@code block_age} processor: cracks, moss and crumbling, as on a ruined portal. */
record BlockAgeProcessor(float mossiness) implements StructureProcessor {
  @Override
  public Optional<TemplateBlock> process(TemplateBlock block, ProcessorContext context) {
    return Optional.of(block.with(aged(block.state(), VanillaRandom.at(context.pos()))));
  }

  private BlockState aged(BlockState state, VanillaRandom random) {
    String id = NamespacedIds.withoutDefaultNamespace(state.id());
    if (id.equals("stone") || id.equals("stone_bricks") || id.equals("chiseled_stone_bricks")) {
      return random.nextFloat() >= 0.5f
          ? state
          : either(
              List.of(BlockState.of("cracked_stone_bricks"), stairs("stone_brick_stairs", random)),
              List.of(
                  BlockState.of("mossy_stone_bricks"), stairs("mossy_stone_brick_stairs", random)),
              random);
    }
    if (id.endsWith("_stairs")) {
      return random.nextFloat() >= 0.5f
          ? state
          : either(
              List.of(BlockState.of("stone_slab"), BlockState.of("stone_brick_slab")),
              List.of(mossy("stairs", state), BlockState.of("mossy_stone_brick_slab")),
              random);
    }
    if (id.endsWith("_slab") || id.endsWith("_wall")) {
      return random.nextFloat() < mossiness
          ? mossy(id.endsWith("_slab") ? "slab" : "wall", state)
          : state;
    }
    return id.equals("obsidian") && random.nextFloat() < 0.15f
        ? BlockState.of("crying_obsidian")
        : state;
  }

  private BlockState either(List<BlockState> dry, List<BlockState> mossy, VanillaRandom random) {
    return random.pick(random.nextFloat() < mossiness ? mossy : dry);
  }

  private static BlockState mossy(String shape, BlockState like) {
    return new BlockState("mossy_stone_brick_" + shape, like.properties());
  }

  private static BlockState stairs(String id, VanillaRandom random) {
    return BlockState.of(id)
        .with("facing", random.pick(BlockDirection.HORIZONTAL).id())
        .with("half", random.pick(List.of("top", "bottom")));
  }
}
