package dev.sojourn.formats.jigsaw.processor;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.jigsaw.processor.ProcessorRule.BlockEntityModifier;
import dev.sojourn.formats.jigsaw.processor.ProcessorRule.RuleTest;
import dev.sojourn.formats.jigsaw.template.BlockAndEntityRegistry;
import dev.sojourn.formats.jigsaw.template.BlockConfigReader;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.jspecify.annotations.Nullable;

/** Reads the rules of a {@code rule} processor. */
final class ProcessorRuleReader {
  private static final String TYPE = "predicate_type";

  private final ProcessorBlockTags tags;
  private final BlockAndEntityRegistry registry;

  ProcessorRuleReader(ProcessorBlockTags tags, BlockAndEntityRegistry registry) {
    this.tags = tags;
    this.registry = registry;
  }

  ProcessorRule rule(ConfigNode node) {
    return new ProcessorRule(
        blockTest(node.get("input_predicate")),
        blockTest(node.get("location_predicate")),
        positionTest(node.get("position_predicate")),
        state(node.get("output_state")),
        // Before 1.20 a rule gave the whole of the block's data.
        BlockConfigReader.data(node.get("output_nbt"))
            .<BlockEntityModifier>map(whole -> (data, random) -> whole)
            .orElseGet(() -> dataChange(node.get("block_entity_modifier"))));
  }

  private RuleTest<BlockState> blockTest(ConfigNode node) {
    String type = node.get(TYPE).typeName().or("always_true");
    return switch (type) {
      case "always_true" -> (state, random) -> true;
      case "block_match" -> isOneOf(tags.blocks(node.get("block")));
      case "tag_match" -> isOneOf(tags.tag(node.get("tag")));
      case "blockstate_match" -> agreesWith(state(node.get("block_state")));
      case "random_block_match" -> byChance(node, isOneOf(tags.blocks(node.get("block"))));
      case "random_blockstate_match" -> byChance(node, agreesWith(state(node.get("block_state"))));
      case "all_of" -> {
        List<RuleTest<BlockState>> tests = node.get("rules").list(this::blockTest).required();
        yield (state, random) -> tests.stream().allMatch(test -> test.passes(state, random));
      }
      case "any_of" -> {
        List<RuleTest<BlockState>> tests = node.get("rules").list(this::blockTest).required();
        yield (state, random) -> tests.stream().anyMatch(test -> test.passes(state, random));
      }
      case "not" -> {
        RuleTest<BlockState> test = blockTest(node.get("rule"));
        yield (state, random) -> !test.passes(state, random);
      }
      default -> unsupported(node, type);
    };
  }

  private BlockState state(ConfigNode node) {
    return registry.withDefaults(BlockConfigReader.state(node));
  }

  private static RuleTest<BlockState> byChance(ConfigNode node, RuleTest<BlockState> test) {
    float probability = fraction(node.get("probability"), 0);
    return (state, random) -> test.passes(state, random) && random.nextFloat() < probability;
  }

  private static RuleTest<BlockState> isOneOf(Set<String> ids) {
    return (state, random) -> ids.contains(state.id());
  }

  /** A property that either side leaves out counts as a match, since defaults may be unknown. */
  private static RuleTest<BlockState> agreesWith(BlockState wanted) {
    return (state, random) ->
        state.id().equals(wanted.id())
            && wanted.properties().entrySet().stream()
                .allMatch(p -> state.property(p.getKey(), p.getValue()).equals(p.getValue()));
  }

  private static <T> RuleTest<T> unsupported(ConfigNode node, String type) {
    node.skipKeyChecks()
        .get(TYPE)
        .warn("The test " + type + " is not supported, so it never passes.");
    return (subject, random) -> false;
  }

  private static RuleTest<BlockPos> positionTest(ConfigNode node) {
    String type = node.get(TYPE).typeName().or("always_true");
    return switch (type) {
      case "always_true" -> (pos, random) -> true;
      case "linear_pos" ->
          linear(node, pos -> Math.abs(pos.x()) + Math.abs(pos.y()) + Math.abs(pos.z()));
      case "axis_aligned_linear_pos" -> {
        Map<String, ToIntFunction<BlockPos>> axes =
            Map.of("x", BlockPos::x, "y", BlockPos::y, "z", BlockPos::z);
        ToIntFunction<BlockPos> axis = node.get("axis").oneOf(axes).or(BlockPos::y);
        yield linear(node, pos -> Math.abs(axis.applyAsInt(pos)));
      }
      default -> unsupported(node, type);
    };
  }

  /** A chance that goes from one value to another with the distance from the piece's origin. */
  private static RuleTest<BlockPos> linear(ConfigNode node, ToIntFunction<BlockPos> distance) {
    float nearChance = fraction(node.get("min_chance"), 0);
    float farChance = fraction(node.get("max_chance"), 0);
    int near = node.get("min_dist").integer(0, Integer.MAX_VALUE).or(0);
    int span = Math.max(1, node.get("max_dist").integer(0, Integer.MAX_VALUE).or(0) - near);
    return (pos, random) -> {
      float along = Math.clamp((distance.applyAsInt(pos) - near) / (float) span, 0, 1);
      return random.nextFloat() <= nearChance + along * (farChance - nearChance);
    };
  }

  private static BlockEntityModifier dataChange(ConfigNode node) {
    String type = node.get("type").typeName().or("passthrough");
    return switch (type) {
      case "passthrough" -> (data, random) -> data;
      case "clear" -> (data, random) -> null;
      case "append_static" -> {
        CompoundBinaryTag extra =
            BlockConfigReader.data(node.get("data")).orElse(CompoundBinaryTag.empty());
        yield (data, random) -> orEmpty(data).put(extra);
      }
      case "append_loot" -> {
        String table = node.get("loot_table").id().required();
        yield (data, random) ->
            orEmpty(data).putString("LootTable", table).putLong("LootTableSeed", random.nextLong());
      }
      default -> {
        node.skipKeyChecks()
            .get("type")
            .warn("The modifier " + type + " is not supported, and is left out.");
        yield (data, random) -> data;
      }
    };
  }

  private static CompoundBinaryTag orEmpty(@Nullable CompoundBinaryTag data) {
    return data == null ? CompoundBinaryTag.empty() : data;
  }

  /** The game takes any number here, and one past either end acts as that end. */
  static float fraction(ConfigNode node, double absent) {
    return node.clampedDecimal(0, 1).or(absent).floatValue();
  }
}
