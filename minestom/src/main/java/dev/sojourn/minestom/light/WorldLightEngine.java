package dev.sojourn.minestom.light;

import dev.sojourn.formats.block.ChunkPos;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Function;

/**
 * Keeps the light of one world's loaded chunks right.
 *
 * <p>A chunk is lit alone as it loads, and then exchanges light with the neighbours that are there,
 * which can only brighten either. A change of blocks can darken too, but no further than 15 blocks
 * away, so it has the nine chunks around it lit anew.
 */
public final class WorldLightEngine {
  private final Executor tick;
  private final Executor offThread;
  private final Map<ChunkPos, LitChunk> chunks = new ConcurrentHashMap<>();
  private final Set<ChunkPos> outdated = ConcurrentHashMap.newKeySet();

  /** Held while light crosses borders. The tick never takes it. */
  private final Object borderLock = new Object();

  public WorldLightEngine(Executor tick, Executor offThread) {
    this.tick = tick;
    this.offThread = offThread;
  }

  /**
   * Lights a new chunk, and follows its changes from now on. Off the tick.
   *
   * @return the chunks whose light has changed
   */
  public List<LitChunk> add(LitChunk chunk) {
    int revision = chunk.lightInputRevision();
    ChunkLightDraft isolated = ChunkLightDraft.isolated(chunk);
    List<LitChunk> changed;
    synchronized (borderLock) {
      chunks.put(chunk.pos(), chunk);
      changed = exchangeLight(List.of(isolated), chunk.pos().around(1));
    }
    chunk.onLightInputChange(() -> changed(chunk.pos()));
    if (chunk.lightInputRevision() != revision) {
      changed(chunk.pos());
    }
    return changed;
  }

  /** Any thread. */
  public void remove(ChunkPos pos) {
    chunks.remove(pos);
  }

  /**
   * Relights soon after a change in that chunk. It need not be loaded: its neighbours may still
   * have light that it gave them. Any thread.
   */
  public void changed(ChunkPos pos) {
    if (pos.around(1).stream().anyMatch(chunks::containsKey) && outdated.add(pos)) {
      offThread.execute(() -> relight(pos));
    }
  }

  /** Relights before it returns. Off the tick. */
  public void relight(ChunkPos pos) {
    synchronized (borderLock) {
      outdated.remove(pos);
      exchangeLight(
          loaded(pos.around(1)).stream().map(ChunkLightDraft::isolated).toList(), pos.around(2));
    }
  }

  /** Joins chunks that were lit alone to each other and to the rest of a square. */
  private List<LitChunk> exchangeLight(List<ChunkLightDraft> isolated, List<ChunkPos> square) {
    Map<ChunkPos, ChunkLightDraft> drafts = new HashMap<>();
    loaded(square)
        .forEach(chunk -> drafts.put(chunk.pos(), new ChunkLightDraft(chunk, chunk.light())));
    isolated.forEach(draft -> drafts.put(draft.chunk().pos(), draft));
    propagate(isolated, drafts.values(), ChunkLightDraft::sky);
    propagate(isolated, drafts.values(), ChunkLightDraft::block);
    List<LitChunk> changed = new ArrayList<>();
    for (ChunkLightDraft draft : drafts.values()) {
      if (draft.chunk().setLight(draft.finish(), tick)) {
        changed.add(draft.chunk());
      }
    }
    return changed;
  }

  private static void propagate(
      List<ChunkLightDraft> isolated,
      Collection<ChunkLightDraft> square,
      Function<ChunkLightDraft, LightLevelArray> kind) {
    LightPropagator propagate = new LightPropagator(square, kind);
    isolated.forEach(propagate::acrossSidesOf);
    propagate.run();
  }

  private List<LitChunk> loaded(List<ChunkPos> square) {
    return square.stream().map(chunks::get).filter(Objects::nonNull).toList();
  }
}
