package dev.sojourn.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.sojourn.common.storage.NewerRecordException;
import dev.sojourn.common.storage.RecordBytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Holds every stored type to the shape that is listed for its version. */
class RecordShapesTest {
  private static final Path LISTING =
      Path.of(System.getProperty("sojourn.root"), "store/src/main/resources/sojourn")
          .resolve("record-shapes.txt");
  private static final String HEADER =
      """
      # The version and the JSON of each kind of stored record. The store reads the versions from here.
      # RecordShapesTest writes this file when it is run with -Dsojourn.update=true.
      """;

  private record Listed(int version, List<String> shape) {}

  @Test
  void aStoredShapeChangesOnlyWithANewVersion() throws IOException {
    Map<String, Listed> listed = readListing();
    Map<String, Listed> current = new TreeMap<>();
    RecordKinds.ALL.forEach((name, declared) ->
        current.put(name, new Listed(declared.kind().version(), shapeOf(declared))));

    assertThat(current.keySet())
        .as("Databases hold records under these names")
        .containsAll(listed.keySet());
    List<String> lackingUpgrades = new ArrayList<>();
    listed.forEach((name, before) -> {
      Listed now = current.get(name);
      if (now.version() <= before.version() && !now.equals(before)) {
        lackingUpgrades.add(
            "%n%s, version %d, has lost %s and gained %s"
                .formatted(name, now.version(), onlyIn(before, now), onlyIn(now, before)));
      }
    });
    assertThat(lackingUpgrades)
        .as("These records have changed. Append a JsonUpgrade to the RecordKind of each")
        .isEmpty();

    if (Boolean.getBoolean("sojourn.update")) {
      writeListing(current);
    }
    Map<String, Listed> written = readListing();
    assertThat(current.keySet().stream().filter(it -> !current.get(it).equals(written.get(it))))
        .as("These kinds or versions are new. Run this test with -Dsojourn.update=true")
        .isEmpty();
  }

  /** Only a JSON kind finds a version in a JSON body. */
  private static List<String> shapeOf(RecordKinds.Declared declared) {
    RecordBytes newer = RecordBytes.of("{\"@version\":999}");
    return catchThrowable(() -> declared.kind().decode().apply(newer))
            instanceof NewerRecordException
        ? RecordShape.of(declared.type())
        : List.of("  binary");
  }

  private static List<String> onlyIn(Listed one, Listed other) {
    return one.shape().stream().filter(it -> !other.shape().contains(it)).toList();
  }

  private static Map<String, Listed> readListing() throws IOException {
    Map<String, Listed> kinds = new TreeMap<>();
    List<String> shape = new ArrayList<>();
    for (String line : Files.readAllLines(LISTING)) {
      String[] heading = line.split(", version ", 2);
      if (line.startsWith(" ")) {
        shape.add(line);
      } else if (heading.length == 2) {
        shape = new ArrayList<>();
        kinds.put(heading[0], new Listed(Integer.parseInt(heading[1]), shape));
      }
    }
    return kinds;
  }

  private static void writeListing(Map<String, Listed> kinds) throws IOException {
    StringBuilder text = new StringBuilder(HEADER);
    kinds.forEach((name, kind) -> {
      text.append("\n").append(name).append(", version ").append(kind.version()).append("\n");
      kind.shape().forEach(line -> text.append(line).append("\n"));
    });
    Files.writeString(LISTING, text);
  }
}
