package dev.sojourn.rtp.queue;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKind;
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
final class BiomeChunkSamples {
  static final RecordKind<StoredSample> KIND = RecordKind.json("rtp_biome", StoredSample.class);
  private static final int SAMPLE = 128;

  /** {@code chunks} holds the keys of the sampled chunks, out of {@code seen} that were offered. */
  record StoredSample(long seen, List<Long> chunks) {}

  private static final class Sample {
    final List<Long> chunks = new ArrayList<>();
    long seen;
  }

  private final RandomGenerator random;
  private final Map<String, Sample> samples = new ConcurrentHashMap<>();
  private final Set<String> changed = new HashSet<>();
  private Optional<RegionRecordStore<StoredSample>> recordStore = Optional.empty();

  BiomeChunkSamples(RandomGenerator random) {
    this.random = random;
  }

  void restore(RegionRecordStore<StoredSample> from, Executor global) {
    from.restore(
        global,
        stored -> {
          stored.forEach((biome, storedSample) -> {
            Sample sample = new Sample();
            sample.chunks.addAll(storedSample.chunks());
            sample.seen = storedSample.seen();
            samples.put(biome, sample);
          });
          recordStore = Optional.of(from);
        });
  }

  /** Any thread. */
  Set<String> biomes() {
    return Set.copyOf(samples.keySet());
  }

  void addChunk(String biome, ChunkPos chunk) {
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
    if (recordStore.isEmpty() || changed.isEmpty()) {
      return;
    }
    Commit commit = recordStore.get().begin();
    samples.forEach((biome, sample) -> {
      if (changed.remove(biome)) {
        recordStore.get().put(commit, biome, new StoredSample(sample.seen, sample.chunks));
      }
    });
    commit.submit();
  }

  void forget(Commit commit) {
    recordStore.ifPresent(stored -> stored.drop(commit, samples.keySet()));
    samples.clear();
    changed.clear();
  }
}
