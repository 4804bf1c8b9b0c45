package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.formats.block.ChunkPos;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.random.RandomGenerator;

/**
 * For each biome, a uniform sample of the chunks in which a safe spot was found. A chunk leaves the
 * sample when it is used, so that players who ask for one biome do not land on each other.
 */
final class BiomeRecall {
  static final Kind<Sightings> KIND = Kind.json("rtp_biome", Sightings.class);
  private static final int SAMPLE = 128;

  /** {@code chunks} holds the keys of the sampled chunks, out of {@code seen} that were offered. */
  record Sightings(long seen, List<Long> chunks) {}

  private static final class Sample {
    final List<Long> chunks = new ArrayList<>();
    long seen;
  }

  private final RandomGenerator random;
  private final Map<String, Sample> samples = new ConcurrentHashMap<>();
  private final Set<String> changed = new HashSet<>();
  private Optional<Shelf<Sightings>> shelf = Optional.empty();

  BiomeRecall(RandomGenerator random) {
    this.random = random;
  }

  void restore(Shelf<Sightings> from, Executor global) {
    from.restore(
        global,
        stored -> {
          stored.forEach((biome, sightings) -> {
            Sample sample = new Sample();
            sample.chunks.addAll(sightings.chunks());
            sample.seen = sightings.seen();
            samples.put(biome, sample);
          });
          shelf = Optional.of(from);
        });
  }

  /** Any thread. */
  Set<String> biomes() {
    return Set.copyOf(samples.keySet());
  }

  void note(String biome, ChunkPos chunk) {
    Sample sample = samples.computeIfAbsent(biome, unused -> new Sample());
    sample.seen++;
    boolean full = sample.chunks.size() >= SAMPLE;
    if ((full && random.nextLong(sample.seen) >= SAMPLE) || sample.chunks.contains(chunk.key())) {
      return;
    }
    if (full) {
      sample.chunks.remove(random.nextInt(SAMPLE));
    }
    sample.chunks.add(chunk.key());
    changed.add(biome);
  }

  Optional<ChunkPos> take(String biome) {
    Sample sample = samples.get(biome);
    if (sample == null || sample.chunks.isEmpty()) {
      return Optional.empty();
    }
    changed.add(biome);
    return Optional.of(ChunkPos.ofKey(sample.chunks.remove(random.nextInt(sample.chunks.size()))));
  }

  void save() {
    if (shelf.isEmpty() || changed.isEmpty()) {
      return;
    }
    Commit commit = shelf.get().journal().begin();
    samples.forEach((biome, sample) -> {
      if (changed.remove(biome)) {
        shelf.get().put(commit, biome, new Sightings(sample.seen, sample.chunks));
      }
    });
    commit.submit();
  }

  void forget(Commit commit) {
    shelf.ifPresent(stored -> stored.drop(commit, samples.keySet()));
    samples.clear();
    changed.clear();
  }
}
