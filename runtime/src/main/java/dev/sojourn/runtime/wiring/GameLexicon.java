package dev.sojourn.runtime.wiring;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Renames;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.jigsaw.template.Lexicon;
import dev.sojourn.minestom.mob.Figures;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.block.Block;

/** Checks the blocks and entities that a pack names against Minestom's registries. */
final class GameLexicon implements Lexicon {
  private static final String GAME = "minecraft:";

  private final Map<String, Block> blocks =
      Block.values().stream().collect(Collectors.toMap(Block::name, block -> block));
  private final Set<String> entities =
      EntityType.values().stream().map(EntityType::name).collect(Collectors.toSet());

  @Override
  public BlockState withDefaults(BlockState state) {
    Block block = blocks.get(state.id());
    if (block == null) {
      return state;
    }
    Map<String, String> properties = new HashMap<>(block.properties());
    properties.putAll(state.properties());
    return new BlockState(state.id(), properties);
  }

  @Override
  public Optional<String> flawInBlock(BlockState state) {
    Block block = blocks.get(state.id());
    if (block == null) {
      return unknown("block", state.id(), blocks.keySet());
    }
    return new TreeMap<>(state.properties())
        .entrySet().stream()
            .flatMap(given -> flawInProperty(block, given.getKey(), given.getValue()).stream())
            .findFirst();
  }

  @Override
  public Optional<String> flawInEntity(String type) {
    return entities.contains(Renames.entity(type))
        ? Optional.empty()
        : unknown("entity", type, entities);
  }

  @Override
  public Stream<String> ignoredInEntity(CompoundBinaryTag data) {
    return Figures.ignoredIn(data);
  }

  private static Optional<String> flawInProperty(Block block, String name, String value) {
    Set<String> names = block.properties().keySet();
    if (!names.contains(name)) {
      return Optional.of(
          "%s has no property %s.%s"
              .formatted(block.name(), Names.quote(name), Names.hint(name, names)));
    } else if (block.possibleStates().stream().anyMatch(s -> value.equals(s.getProperty(name)))) {
      return Optional.empty();
    }
    List<String> values =
        block.possibleStates().stream()
            .flatMap(s -> Stream.ofNullable(s.getProperty(name)))
            .distinct()
            .toList();
    return Optional.of(
        "The %s of %s cannot be %s.%s"
            .formatted(name, block.name(), Names.quote(value), Names.hint(value, values)));
  }

  private static Optional<String> unknown(String kind, String id, Set<String> known) {
    return id.startsWith(GAME)
        ? Optional.of(
            "The game has no %s %s.%s".formatted(kind, Names.quote(id), Names.hint(id, known)))
        : Optional.empty();
  }
}
