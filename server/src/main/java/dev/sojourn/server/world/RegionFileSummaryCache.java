package dev.sojourn.server.world;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.formats.anvil.ChunkSummary;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.RegionPos;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Finds the heights and biomes that a dimension's chunks use. Any one chunk may differ from the
 * rest, so all are read. What a region file holds is stored, and it is read again only if it
 * changes.
 */
final class RegionFileSummaryCache {
  private static final Logger LOG = LoggerFactory.getLogger(RegionFileSummaryCache.class);
  private static final RecordKind<SummaryRecord> KIND =
      RecordKind.json("region_summary", SummaryRecord.class);

  /** Reading fewer files than this is too quick to be worth a log line. */
  private static final int MANY_FILES = 32;

  private record SummaryRecord(String version, ChunkSummary summary) {}

  private final RecordRepository records;
  private final Map<String, SummaryRecord> stored;

  /** Waits for the store. */
  RegionFileSummaryCache(RecordRepository records) {
    this.records = records;
    this.stored = records.load(KIND).join();
  }

  /** Reads on every core, and waits for that. */
  ChunkSummary of(RegionFolder regions) {
    String prefix = regions.environment().id() + "/";
    Map<String, RegionPos> files = new HashMap<>();
    regions.regions().forEach(file -> files.put(prefix + file.fileName(), file));
    Map<String, SummaryRecord> current = new ConcurrentHashMap<>();
    files.forEach((id, file) ->
        Optional.ofNullable(stored.get(id))
            .filter(known -> known.version().equals(regions.version(file)))
            .ifPresent(known -> current.put(id, known)));
    List<Map.Entry<String, RegionPos>> unread =
        files.entrySet().stream().filter(file -> !current.containsKey(file.getKey())).toList();
    if (unread.size() >= MANY_FILES) {
      LOG.info("Reading {} new or changed region files in {}", unread.size(), regions.path());
    }
    unread.parallelStream()
        .forEach(file -> {
          SummaryRecord read =
              new SummaryRecord(regions.version(file.getValue()), regions.summary(file.getValue()));
          current.put(file.getKey(), read);
          records.begin().put(KIND, file.getKey(), read).submit();
        });
    Commit gone = records.begin();
    stored.keySet().stream()
        .filter(id -> id.startsWith(prefix) && !files.containsKey(id))
        .forEach(id -> gone.delete(KIND, id));
    gone.submit();
    return current.values().stream()
        .map(SummaryRecord::summary)
        .reduce(ChunkSummary.NONE, ChunkSummary::plus);
  }
}
