package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockSink;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.jigsaw.chance.GameRandom;
import dev.sojourn.formats.jigsaw.pool.Part;
import dev.sojourn.formats.jigsaw.processor.Capped;
import dev.sojourn.formats.jigsaw.processor.Spot;
import dev.sojourn.formats.jigsaw.template.Block;
import dev.sojourn.formats.jigsaw.template.MarkerText;
import dev.sojourn.formats.jigsaw.template.SavedEntity;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One template in its place in a layout: the blocks, markers and entities that it puts there. */
final class Stamp {
  private static final BlockState WATER = BlockState.of("water");

  private final Piece piece;
  private final Part part;
  private final Ground ground;
  private final BlockPos origin;
  private final Box box;
  private final int palette;
  private final Map<BlockPos, Block> capped;

  Stamp(Piece piece, Part part, Ground ground) {
    this.piece = piece;
    this.part = part;
    this.ground = ground;
    // A terrain-matching piece has its floor in the top block of the surface.
    OptionalInt gravity =
        piece.element().isRigid() ? part.processors().gravity() : OptionalInt.of(-1);
    BlockPos planned = piece.origin();
    this.origin =
        gravity.isPresent()
            ? new BlockPos(planned.x(), ground.surface() + gravity.getAsInt(), planned.z())
            : planned;
    this.box = piece.rotation().turn(part.template().box()).moved(origin);
    this.palette =
        GameRandom.at(ground.planned(planned)).nextInt(part.template().palettes().size());
    this.capped = part.processors().caps().isEmpty() ? Map.of() : applyCaps();
  }

  Box box() {
    return box;
  }

  /** Puts its part of a chunk into {@code sink}, over the blocks that {@code existing} gives. */
  void paint(ChunkPos chunk, Function<BlockPos, BlockState> existing, BlockSink sink) {
    BlockPos corner = new BlockPos(chunk.minBlockX(), 0, chunk.minBlockZ());
    Box columns = Box.spanning(local(corner), local(corner.plus(15, 0, 15)));
    part.template()
        .forEachBlock(
            palette,
            columns,
            (local, raw) -> {
              BlockPos pos = world(local);
              finish(raw, spot(pos, existing.apply(pos)))
                  .ifPresent(b -> sink.set(pos.x(), pos.y(), pos.z(), b.state(), b.data()));
            });
  }

  /** What it puts at a position that holds {@code existing}; empty if it leaves that there. */
  Optional<Block> blockAt(BlockPos pos, BlockState existing) {
    return part.template()
        .blockAt(palette, local(pos))
        .flatMap(raw -> finish(raw, spot(pos, existing)));
  }

  Stream<Marker> markers() {
    return part.template().markers().stream()
        .map(marker -> {
          MarkerText text = marker.text().turned(piece.rotation());
          return new Marker(text.kind(), text.name(), text.options(), world(marker.pos()), piece);
        });
  }

  Stream<SavedEntity> entities() {
    return part.template().entities().stream().map(e -> e.placed(piece.rotation(), origin));
  }

  private Optional<Block> finish(Block raw, Spot spot) {
    Optional<Block> processed = part.processors().process(raw, spot);
    if (processed.isEmpty()) {
      return processed;
    }
    Block block = capped.getOrDefault(spot.pos(), processed.get());
    BlockState state = block.state();
    if (state.id().equals(Block.VOID.id()) || (part.skipsAir() && state.equals(BlockState.AIR))) {
      return Optional.empty();
    }
    return Optional.of(
        new Block(part.template().turned(soaked(state, spot), piece.rotation()), block.data()));
  }

  private BlockState soaked(BlockState state, Spot spot) {
    BlockState existing = spot.existing();
    boolean soaks =
        state.properties().containsKey("waterlogged")
            && part.waterlogging().orElse(ground.waterlogging())
            && (existing.id().equals(WATER.id())
                ? existing.property("level", "0").equals("0")
                : existing.property("waterlogged", "").equals("true"));
    return soaks ? state.with("waterlogged", "true") : state;
  }

  /**
   * A capped processor counts over the whole piece, so its changes are chosen once for all chunks.
   */
  private Map<BlockPos, Block> applyCaps() {
    Map<Spot, Block> before = new LinkedHashMap<>();
    part.template()
        .forEachBlock(
            palette,
            part.template().box(),
            (local, raw) -> {
              Spot spot = spot(world(local), BlockState.AIR);
              part.processors().process(raw, spot).ifPresent(block -> before.put(spot, block));
            });
    Map<Spot, Block> after = new LinkedHashMap<>(before);
    for (Capped cap : part.processors().caps()) {
      cap.apply(after, GameRandom.at(ground.planned(origin), ground.seed()));
    }
    return after.entrySet().stream()
        .filter(cell -> !cell.getValue().equals(before.get(cell.getKey())))
        .collect(Collectors.toUnmodifiableMap(cell -> cell.getKey().pos(), Map.Entry::getValue));
  }

  private Spot spot(BlockPos pos, BlockState existing) {
    return new Spot(ground.planned(pos), pos.minus(origin), existing);
  }

  private BlockPos world(BlockPos local) {
    return origin.plus(piece.rotation().turn(local));
  }

  private BlockPos local(BlockPos world) {
    return piece.rotation().inverse().turn(world.minus(origin));
  }
}
