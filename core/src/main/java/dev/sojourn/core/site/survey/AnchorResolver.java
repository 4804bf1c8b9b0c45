package dev.sojourn.core.site.survey;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.site.host.Anchors;
import dev.sojourn.core.site.host.Land;
import dev.sojourn.core.site.ledger.SiteCoordinate;
import dev.sojourn.core.site.type.AnchorRule;
import dev.sojourn.core.site.type.SiteTypeDefinition;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.StructureStart;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Finds structures' anchors in a running world. Closing it drops the tickets that it holds. */
public final class AnchorResolver implements Handle {
  private static final int REMEMBERED = 4096;

  private record Question(String host, String siteTypeId, AnchorRule rule) {}

  private final SafetyRule safety;
  private final Cache<Question, Optional<Host>> answers =
      Caffeine.newBuilder().maximumSize(REMEMBERED).executor(Runnable::run).build();
  private final Set<Handles> loading = new HashSet<>();

  public AnchorResolver(SafetyRule safety) {
    this.safety = safety;
  }

  /** Completes on the tick thread: empty if the structure has no ground for an anchor. */
  CompletableFuture<Optional<Host>> resolve(
      World world, StructureStart structure, SiteTypeDefinition type) {
    Question question = new Question(Host.keyOf(world.id(), structure), type.id(), type.anchor());
    Optional<Host> known = answers.getIfPresent(question);
    if (known != null) {
      return CompletableFuture.completedFuture(known);
    }
    Handles tickets = new Handles();
    loading.add(tickets);
    return load(world, Anchors.chunksFor(structure, type.anchor()), tickets)
        .thenApply(loaded -> answers.get(question, unused -> answer(question, world, structure)))
        .whenComplete((answer, failure) -> {
          loading.remove(tickets);
          tickets.close();
        });
  }

  @Override
  public void close() {
    loading.forEach(Handles::close);
    loading.clear();
  }

  /** A chunk that is absent or damaged stays so, and counts as no ground. */
  private static CompletableFuture<Void> load(World world, List<ChunkPos> chunks, Handles tickets) {
    CompletableFuture<Void> all = new CompletableFuture<>();
    Set<ChunkPos> awaited = new HashSet<>(chunks);
    for (ChunkPos chunk : chunks) {
      tickets.add(
          world.hold(
              chunk,
              outcome -> {
                awaited.remove(chunk);
                if (awaited.isEmpty()) {
                  all.complete(null);
                }
              }));
    }
    return all;
  }

  private Optional<Host> answer(Question question, World world, StructureStart structure) {
    Land land = new Land(safety, world::chunk);
    return Anchors.find(structure, question.rule(), land)
        .map(anchor ->
            new Host(
                question.host(),
                question.siteTypeId(),
                new SiteCoordinate(world.id(), anchor),
                land.biome(anchor).orElseThrow()));
  }
}
