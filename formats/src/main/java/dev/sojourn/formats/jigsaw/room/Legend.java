package dev.sojourn.formats.jigsaw.room;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.document.Field;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.jigsaw.chance.GameRandom;
import dev.sojourn.formats.jigsaw.chance.Weighted;
import dev.sojourn.formats.jigsaw.template.Block;
import dev.sojourn.formats.jigsaw.template.BlockNodes;
import dev.sojourn.formats.jigsaw.template.Direction;
import dev.sojourn.formats.jigsaw.template.Lexicon;
import dev.sojourn.formats.jigsaw.template.MarkerText;
import dev.sojourn.formats.jigsaw.template.SavedEntity;
import dev.sojourn.formats.jigsaw.template.TemplateMarker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/** Reads the symbols of a {@code legend} section. */
final class Legend {
  /** The symbols that every room has, unless its legend redefines them. */
  static final Map<Integer, Symbol> BUILT_IN =
      Map.of((int) '.', Symbol.of(new Block(BlockState.AIR, null)), (int) '_', Symbol.NOTHING);

  private static final int MAX_WEIGHT = 1000;

  private final Lexicon lexicon;

  Legend(Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  /** By code point. */
  Map<Integer, Symbol> read(Node legend) {
    Map<Integer, Symbol> symbols = new HashMap<>();
    legend
        .entries()
        .forEach((key, node) -> {
          if (key.codePointCount(0, key.length()) != 1) {
            node.error("A legend's key is one character, and " + Names.quote(key) + " is not.");
            return;
          }
          // A symbol with a mistake stays known, so that its uses are not reported as well.
          symbols.put(key.codePointAt(0), Symbol.NOTHING);
          if (!node.isPresent()) {
            node.error("This is missing. Expected a block, or a section.");
          }
          node.ifPresent(this::symbol).ifPresent(symbol -> symbols.put(key.codePointAt(0), symbol));
        });
    return symbols;
  }

  private Symbol symbol(Node node) {
    if (!node.isSection()) {
      return Symbol.of(new Block(state(node), null));
    }
    if (node.get("mix").isPresent()) {
      return mix(node.get("mix"));
    }
    BlockState block = node.get("block").ifPresent(this::state).orElse(BlockState.AIR);
    if (node.get("connector").isPresent()) {
      return ConnectorSymbol.read(node, block);
    }
    if (node.get("marker").isPresent()) {
      MarkerText text =
          node.get("marker")
              .string()
              .check(words -> !words.isBlank(), "needs a kind, such as entry")
              .map(words -> MarkerText.parse(words).orElseThrow())
              .required();
      return (room, size, pos) -> room.marker(new TemplateMarker(pos, text, block));
    }
    if (node.get("entity").isPresent()) {
      return entity(node, block);
    }
    if (!node.get("block").isPresent()) {
      node.error("Expected one of block, mix, connector, marker and entity.");
    }
    return Symbol.of(new Block(block, BlockNodes.data(node.get("nbt")).orElse(null)));
  }

  private Symbol mix(Node node) {
    List<Weighted.Choice<Block>> choices = new ArrayList<>();
    node.entries()
        .forEach((state, weight) ->
            weight
                .integer(1, MAX_WEIGHT)
                .map(n ->
                    new Weighted.Choice<>(
                        new Block(checked(BlockNodes.parse(state), weight), null), n))
                .optional()
                .ifPresent(choices::add));
    if (node.entries().isEmpty() || !node.entries().values().stream().allMatch(Node::isPresent)) {
      node.error("Expected blocks with weights, such as {stone_bricks: 3, andesite: 1}.");
    }
    if (choices.isEmpty()) {
      return Symbol.NOTHING;
    }
    Weighted<Block> blocks = new Weighted<>(choices);
    return (room, size, pos) -> room.block(pos, blocks.pick(GameRandom.at(pos)));
  }

  private Symbol entity(Node node, BlockState block) {
    Field<String> type = node.get("entity").id();
    type.optional().flatMap(lexicon::flawInEntity).ifPresent(node.get("entity")::error);
    CompoundBinaryTag given =
        BlockNodes.data(node.get("nbt"))
            .orElse(CompoundBinaryTag.empty())
            .putString("id", type.required());
    List<String> ignored = lexicon.ignoredInEntity(given).distinct().sorted().toList();
    if (!ignored.isEmpty()
        && type.optional().filter(id -> lexicon.flawInEntity(id).isEmpty()).isPresent()) {
      node.warn(SavedEntity.warningOf(ignored));
    }
    CompoundBinaryTag data = faced(given, node.get("facing"));
    return (room, size, pos) ->
        room.block(pos, new Block(block, null))
            .entity(new SavedEntity(pos.x() + 0.5, pos.y(), pos.z() + 0.5, data));
  }

  /**
   * Sets an entity's facing. A hanging entity gets one even if none is given, or it would not
   * rotate with its room.
   */
  private static CompoundBinaryTag faced(CompoundBinaryTag data, Node facing) {
    List<Direction> sides = SavedEntity.sidesOf(data.getString("id"));
    Optional<Direction> named =
        facing
            .oneOf(sides.stream().collect(Collectors.toMap(Direction::id, side -> side)))
            .optional();
    boolean lacksSide = data.get("Facing") == null && data.get("facing") == null;
    return named
        .or(() ->
            SavedEntity.hangs(data.getString("id")) && lacksSide
                ? Optional.of(Direction.SOUTH)
                : Optional.empty())
        .map(side -> SavedEntity.facing(data, side))
        .orElse(data);
  }

  private BlockState state(Node node) {
    return checked(BlockNodes.state(node), node);
  }

  private BlockState checked(BlockState state, Node node) {
    lexicon.flawInBlock(state).ifPresent(node::error);
    return state;
  }
}
