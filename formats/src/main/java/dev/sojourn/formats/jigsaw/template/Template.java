package dev.sojourn.formats.jigsaw.template;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Box;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/**
 * A structure template, ready to be placed. Its jigsaw and structure blocks have been extracted as
 * connectors and markers, and replaced by their final states.
 */
public final class Template {
  /** The most blocks along any side. */
  public static final int MAX_SIDE = 1 << Cells.BITS;

  private final BlockPos size;
  private final List<List<BlockState>> palettes;
  private final Cells cells;
  private final Map<Rotation, List<Connector>> connectors = new EnumMap<>(Rotation.class);
  private final Map<BlockState, List<BlockState>> turnedStates = new ConcurrentHashMap<>();
  private final List<TemplateMarker> markers;
  private final List<SavedEntity> entities;

  Template(
      BlockPos size,
      List<List<BlockState>> palettes,
      Cells cells,
      List<Connector> connectors,
      List<TemplateMarker> markers,
      List<SavedEntity> entities) {
    this.size = size;
    this.palettes = palettes.stream().map(List::copyOf).toList();
    this.cells = cells;
    this.markers = List.copyOf(markers);
    this.entities = List.copyOf(entities);
    for (Rotation rotation : Rotation.ALL) {
      this.connectors.put(rotation, connectors.stream().map(c -> c.turned(rotation)).toList());
    }
  }

  public static boolean canHaveSize(BlockPos size) {
    return IntStream.of(size.x(), size.y(), size.z()).allMatch(n -> n >= 1 && n <= MAX_SIDE);
  }

  /** The same template, with the properties that its blocks leave out written in. */
  public Template withDefaults(Lexicon lexicon) {
    return new Template(
        size,
        palettes.stream()
            .map(palette -> palette.stream().map(lexicon::withDefaults).toList())
            .toList(),
        cells,
        connectors(Rotation.NONE),
        markers,
        entities);
  }

  /** How many blocks it spans along each axis. */
  public BlockPos size() {
    return size;
  }

  /** The box that it fills, unturned, with its origin at 0,0,0. */
  public Box box() {
    return Box.spanning(BlockPos.ORIGIN, size.plus(-1, -1, -1));
  }

  /** Variants of one shape. There is at least one, and each placing uses one. */
  public List<List<BlockState>> palettes() {
    return palettes;
  }

  /** The connectors after a turn, in the y, x, z order that they had before it. */
  public List<Connector> connectors(Rotation rotation) {
    return Objects.requireNonNull(connectors.get(rotation));
  }

  /**
   * Rotates one of its block states. The result is cached, since painting asks for each many times.
   */
  public BlockState turned(BlockState state, Rotation rotation) {
    if (state.properties().isEmpty()) {
      return state;
    }
    return turnedStates
        .computeIfAbsent(state, own -> Rotation.ALL.stream().map(turn -> turn.turn(own)).toList())
        .get(Rotation.ALL.indexOf(rotation));
  }

  public List<TemplateMarker> markers() {
    return markers;
  }

  public List<SavedEntity> entities() {
    return entities;
  }

  /** The ids of the loot tables that its blocks name. */
  public Stream<String> lootTables() {
    return blockData().flatMap(data -> Block.lootTableIn(data).stream());
  }

  /** The data of all its block entities. */
  public Stream<CompoundBinaryTag> blockData() {
    return cells.allData();
  }

  /** The block at a position, or empty where the template leaves the world as it is. */
  public Optional<Block> blockAt(int palette, BlockPos pos) {
    int index = box().contains(pos) ? cells.find(pos) : -1;
    return index < 0 ? Optional.empty() : Optional.of(block(palette, index));
  }

  /** Visits the blocks in the columns that {@code area} covers, at every height. */
  public void forEachBlock(int palette, Box area, BiConsumer<BlockPos, Block> visitor) {
    cells.forEachInColumns(area, index -> visitor.accept(cells.pos(index), block(palette, index)));
  }

  Cells cells() {
    return cells;
  }

  private Block block(int palette, int index) {
    return new Block(palettes.get(palette).get(cells.state(index)), cells.data(index));
  }
}
