package dev.sojourn.common.contract;

import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * The base of the platform contract tests: their terrain, and helpers to run code on the right
 * thread.
 */
abstract class PlatformContractBase {
  /** Far from the spawn, so no player loads it. */
  static final BlockPos GOLD = new BlockPos(-4001, 70, 4000);

  static final ChunkPos ABSENT = new ChunkPos(500, 500);
  static final ChunkPos DAMAGED = new ChunkPos(-500, -500);
  static final StructureStart RUIN =
      new StructureStart(
          "sojourn:ruin", new ChunkPos(40, 0), List.of(new BlockBox(640, 64, 0, 650, 70, 10)));

  /** The terrain to give the main world of the {@link #harness}. */
  protected static ChunkSource terrain() {
    return new FlatChunkSource()
        .only(chunk -> !chunk.equals(ABSENT))
        .with(RUIN)
        .painted(chunk -> {
          if (chunk.pos().equals(DAMAGED)) {
            throw new UncheckedIOException(new IOException("Damaged on purpose"));
          }
          chunk.set(GOLD.x(), GOLD.y(), GOLD.z(), BlockState.of("gold_block"));
        });
  }

  /** A fresh platform for each test, and the same one throughout it. */
  protected abstract PlatformHarness harness();

  final World world() {
    return harness().worlds().all().getFirst();
  }

  final Location standingAt(int x, int z) {
    return Location.standingIn(world().id(), new BlockPos(x, FlatChunkSource.FEET, z));
  }

  final <E> List<E> listenFor(Class<E> type) {
    List<E> heard = new CopyOnWriteArrayList<>();
    harness().events().on(type, heard::add);
    return heard;
  }

  final <T> T await(CompletableFuture<T> future) {
    harness().tickUntil(future::isDone);
    return future.join();
  }

  final void tick(int ticks) {
    for (int done = 0; done < ticks; done++) {
      harness().tick();
    }
  }

  final <T> T callOnThreadOf(Player player, Supplier<T> work) {
    return await(CompletableFuture.supplyAsync(work, threadOf(player)));
  }

  final void runOnThreadOf(Player player, Runnable work) {
    await(CompletableFuture.runAsync(work, threadOf(player)));
  }

  final Player.MoveResult teleport(Player player, Location destination) {
    CompletableFuture<Player.MoveResult> move = new CompletableFuture<>();
    runOnThreadOf(player, () -> player.teleport(destination, move::complete));
    return await(move);
  }

  /** The id of a live block, or empty if its chunk is not loaded. */
  final Optional<String> blockAt(World world, BlockPos pos) {
    return await(
        CompletableFuture.supplyAsync(
            () -> world.chunk(pos.chunk()).map(view -> view.block(pos.x(), pos.y(), pos.z()).id()),
            harness().scheduler().at(world.id(), pos.chunk())));
  }

  /** Waits until a live block has this id, or until its chunk unloads if {@code id} is empty. */
  final void awaitBlock(World world, BlockPos pos, Optional<String> id) {
    harness().tickUntil(() -> blockAt(world, pos).equals(id));
  }

  private Executor threadOf(Player player) {
    return task -> harness().scheduler().forPlayer(player, task, task);
  }
}
