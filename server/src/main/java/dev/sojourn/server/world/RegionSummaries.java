package dev.sojourn.server.world;

import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Kind;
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
final class RegionSummaries {
  private static final Logger LOG = LoggerFactory.getLogger(RegionSummaries.class);
  private static final Kind<Stored> KIND = Kind.json("region_summary", Stored.class);

  /** Reading fewer files than this is too quick to be worth a log line. */
  private static final int MANY_FILES = 32;

  private record Stored(String version, ChunkSummary summary) {}

  private final Journal journal;
  private final Map<String, Stored> stored;

  /** Waits for the store. */
  RegionSummaries(Journal journal) {
    this.journal = journal;
    this.stored = journal.load(KIND).join();
  }

  /** Reads on every core, and waits for that. */
  ChunkSummary of(RegionFolder regions) {
    String prefix = regions.environment().id() + "/";
    Map<String, RegionPos> files = new HashMap<>();
    regions.regions().forEach(file -> files.put(prefix + file.fileName(), file));
    Map<String, Stored> current = new ConcurrentHashMap<>();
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
          Stored read =
              new Stored(regions.version(file.getValue()), regions.summary(file.getValue()));
          current.put(file.getKey(), read);
          journal.begin().put(KIND, file.getKey(), read).submit();
        });
    Commit gone = journal.begin();
    stored.keySet().stream()
        .filter(id -> id.startsWith(prefix) && !files.containsKey(id))
        .forEach(id -> gone.delete(KIND, id));
    gone.submit();
    return current.values().stream()
        .map(Stored::summary)
        .reduce(ChunkSummary.NONE, ChunkSummary::plus);
  }
}
