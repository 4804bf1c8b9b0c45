package dev.sojourn.dungeons;

import dev.sojourn.common.sim.SimDatabase;
import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordWrite;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Rewrites the stored runs of a simulated database. */
final class StoredRunDowngrader {
  private StoredRunDowngrader() {}

  /** Leaves only the fields that 0.1.0 stored. */
  static void asFirstRelease(SimDatabase database) {
    database
        .recordsOfKind("dungeon_session")
        .forEach((key, body) -> {
          ObjectNode run = (ObjectNode) JsonMapper.shared().readTree(body.bytes());
          run.remove(List.of("@version", "payments", "ranked"))
              .withObjectProperty("plot")
              .remove("contents");
          database.apply(new RecordWrite.Put(key, RecordBytes.of(run.toString())));
        });
  }
}
