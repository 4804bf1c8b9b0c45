package dev.sojourn.core.dungeon;

import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Write;
import dev.sojourn.testkit.sim.SimDatabase;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Rewrites the stored runs of a simulated database. */
final class StoredRuns {
  private StoredRuns() {}

  /** Leaves only the fields that 0.1.0 stored. */
  static void asFirstRelease(SimDatabase database) {
    database
        .recordsOfKind("dungeon_session")
        .forEach((key, body) -> {
          ObjectNode run = (ObjectNode) JsonMapper.shared().readTree(body.bytes());
          run.remove(List.of("payments", "ranked")).withObjectProperty("plot").remove("contents");
          database.apply(new Write.Put(key, Blob.of(run.toString())));
        });
  }
}
