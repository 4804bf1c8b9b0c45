package dev.sojourn.formats.jigsaw.processor;

import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.datapack.Findings;
import dev.sojourn.formats.datapack.PackFile;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.jigsaw.chance.GameRandom;
import dev.sojourn.formats.jigsaw.template.Block;
import dev.sojourn.formats.jigsaw.template.BlockNodes;
import dev.sojourn.formats.jigsaw.template.Connector;
import dev.sojourn.formats.jigsaw.template.Lexicon;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiPredicate;

/** Reads the packs' processor lists, and those that pools write out in place. */
public final class ProcessorReader {
  private static final String TYPE = "processor_type";
  private static final Processor NOTHING = (block, spot) -> Optional.of(block);

  private final BlockTags tags;
  private final RuleReader rules;
  private final Set<String> known;
  private final Map<String, ProcessorList> lists;

  public ProcessorReader(Datapacks packs, Lexicon lexicon, Findings findings) {
    tags = new BlockTags(packs);
    rules = new RuleReader(tags, lexicon);
    Map<String, PackFile> files = packs.documents("worldgen/processor_list");
    known = files.keySet();
    lists = findings.readAll(files, (id, root) -> list(root.lenient()));
  }

  /** An element's {@code processors}: the id of a list, or the list itself. */
  public ProcessorList resolve(Node node) {
    if (node.isSection() || node.isList()) {
      return list(node);
    }
    String id = node.id().or(Connector.NOTHING);
    if (!known.contains(id) && !id.equals(Connector.NOTHING)) {
      node.warn("No pack has the processor list " + id + ", so it is left out.");
    }
    return lists.getOrDefault(id, ProcessorList.NONE);
  }

  private ProcessorList list(Node node) {
    List<Processor> steps = new ArrayList<>();
    List<Capped> caps = new ArrayList<>();
    OptionalInt gravity = OptionalInt.empty();
    for (Node item : (node.isSection() ? node.get("processors") : node).items()) {
      switch (type(item)) {
        case "capped" -> caps.add(capped(item));
        case "gravity" ->
            gravity =
                OptionalInt.of(item.ignore("heightmap").get("offset").integer(-4096, 4096).or(0));
        default -> steps.add(step(item));
      }
    }
    return new ProcessorList(steps, caps, gravity);
  }

  private Processor step(Node node) {
    String type = type(node);
    return switch (type) {
      case "rule" -> new Rule.FirstOf(node.get("rules").list(rules::rule).required());
      case "block_rot" -> rot(node);
      case "block_age" -> new Ageing(RuleReader.fraction(node.get("mossiness"), 0));
      case "block_ignore" -> {
        Set<String> ids =
            Set.copyOf(node.get("blocks").list(item -> BlockNodes.state(item).id()).required());
        yield keepIf((block, spot) -> !ids.contains(block.state().id()));
      }
      case "protected_blocks" -> {
        Set<String> ids = tags.blocks(node.get("value"));
        yield keepIf((block, spot) -> !ids.contains(spot.existing().id()));
      }
      case "nop", "jigsaw_replacement" -> NOTHING;
      default -> {
        node.foreign()
            .get(TYPE)
            .warn("The processor " + type + " is not supported, and is left out.");
        yield NOTHING;
      }
    };
  }

  private Processor rot(Node node) {
    float integrity = RuleReader.fraction(node.get("integrity"), 1);
    Optional<Set<String>> rottable = node.get("rottable_blocks").ifPresent(tags::blocks);
    return keepIf((block, spot) ->
        (rottable.isPresent() && !rottable.get().contains(block.state().id()))
            || GameRandom.at(spot.pos()).nextFloat() <= integrity);
  }

  private Capped capped(Node node) {
    Processor delegate = step(node.get("delegate"));
    Node limit = node.get("limit");
    if (limit.isSection()) {
      warnUnlessUniform(limit.get("type"));
    }
    // Before 1.20.5, a provider's fields lay under "value".
    while (limit.isSection() && limit.get("value").isPresent()) {
      limit = limit.get("value");
    }
    int min = count(limit.isSection() ? limit.get("min_inclusive") : limit);
    int max = limit.isSection() ? count(limit.get("max_inclusive")) : min;
    return new Capped(delegate, min, Math.max(min, max));
  }

  private static void warnUnlessUniform(Node typeNode) {
    String type = Ids.brief(typeNode.id().or("uniform"));
    if (!type.equals("uniform") && !type.equals("constant")) {
      typeNode.warn("The number provider " + type + " is not supported, and is read as uniform.");
    }
  }

  private static int count(Node node) {
    return node.integer(0, 1 << 30).required();
  }

  private static Processor keepIf(BiPredicate<Block, Spot> kept) {
    return (block, spot) -> kept.test(block, spot) ? Optional.of(block) : Optional.empty();
  }

  private static String type(Node node) {
    return Ids.brief(node.get(TYPE).id().required());
  }
}
