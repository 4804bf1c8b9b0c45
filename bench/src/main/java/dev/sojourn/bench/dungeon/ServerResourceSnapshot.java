package dev.sojourn.bench.dungeon;

import dev.sojourn.bench.measure.CodeNames;
import dev.sojourn.dungeons.state.DungeonSlotAllocator;
import dev.sojourn.minestom.light.LitChunk;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeMap;
import javax.management.JMException;
import javax.management.ObjectName;
import net.minestom.server.MinecraftServer;
import net.minestom.server.instance.Instance;

/**
 * What the running server holds, after a full garbage collection.
 *
 * @param objects the number of live objects of each kind that a run uses
 * @param unloadedChunks how many chunks are in no world but still in memory
 * @param records how many records of each kind the database has
 */
record ServerResourceSnapshot(
    SequencedMap<String, Long> objects,
    long unloadedChunks,
    double heapMegabytes,
    Map<String, Long> records) {
  private static final String TASK = CodeNames.type("net.minestom.server.timer.TaskImpl");

  private static final int MAX_SAMPLES = 20;
  private static final int TICKS_BETWEEN_SAMPLES = 100;

  /**
   * Takes a snapshot once the counts have stopped changing, since unused chunks take a while to
   * unload.
   */
  static ServerResourceSnapshot settled(Path database) throws JMException, SQLException {
    ServerResourceSnapshot last = now(database);
    for (int sample = 1; sample < MAX_SAMPLES; sample++) {
      TickTimeRecorder.awaitTicks(TICKS_BETWEEN_SAMPLES);
      ServerResourceSnapshot before = last;
      last = now(database);
      if (last.objects.equals(before.objects) && last.unloadedChunks == before.unloadedChunks) {
        break;
      }
    }
    return last;
  }

  static ServerResourceSnapshot now(Path database) throws JMException, SQLException {
    List<String[]> histogram =
        histogram()
            .lines()
            .map(line -> line.strip().split(" +"))
            .filter(row -> row.length > 3)
            .toList();
    Set<Instance> worlds = MinecraftServer.getInstanceManager().getInstances();
    long loaded = worlds.stream().mapToLong(world -> world.getChunks().size()).sum();
    long unloaded = count(histogram, LitChunk.class.getName()) - loaded;
    SequencedMap<String, Long> objects = new LinkedHashMap<>();
    objects.put("Chunks", loaded);
    objects.put("Tasks", count(histogram, TASK));
    objects.put("Slots in use", count(histogram, DungeonSlotAllocator.Lease.class.getName()));
    objects.put("Entities", worlds.stream().mapToLong(world -> world.getEntities().size()).sum());
    long bytes =
        histogram.stream()
            .filter(row -> row[0].endsWith(":"))
            .mapToLong(row -> Long.parseLong(row[2]))
            .sum();
    return new ServerResourceSnapshot(objects, unloaded, bytes / 1e6, records(database));
  }

  /** The kinds of record of which there are more than before, and how many more. */
  Map<String, Long> recordsSince(ServerResourceSnapshot before) {
    Map<String, Long> added = new TreeMap<>(records);
    added.replaceAll((kind, count) -> count - before.records.getOrDefault(kind, 0L));
    added.values().removeIf(count -> count <= 0);
    return added;
  }

  private static long count(List<String[]> histogram, String className) {
    return histogram.stream()
        .filter(row -> row[3].equals(className))
        .mapToLong(row -> Long.parseLong(row[1]))
        .sum();
  }

  private static String histogram() throws JMException {
    return (String)
        ManagementFactory.getPlatformMBeanServer()
            .invoke(
                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                "gcClassHistogram",
                new Object[] {new String[0]},
                new String[] {String[].class.getName()});
  }

  private static Map<String, Long> records(Path database) throws SQLException {
    Map<String, Long> counts = new HashMap<>();
    try (Connection reader = DriverManager.getConnection("jdbc:sqlite:" + database);
        Statement query = reader.createStatement();
        ResultSet rows =
            query.executeQuery("SELECT kind, count(*) FROM sojourn_record GROUP BY kind")) {
      while (rows.next()) {
        counts.put(rows.getString(1), rows.getLong(2));
      }
    }
    return counts;
  }
}
