package dev.sojourn.paper;

import dev.sojourn.core.rtp.plugin.Database;
import dev.sojourn.formats.document.Node;
import dev.sojourn.store.SqlStore;
import dev.sojourn.store.StoreSettings;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The database of the config's {@code storage} section: by default, a file beside the config. */
record SqlDatabase(StoreSettings settings, Path file) implements Database {
  private static final Logger LOG = LoggerFactory.getLogger(SqlDatabase.class);

  static SqlDatabase read(Node config, Path folder) {
    return new SqlDatabase(StoreSettings.read(config.get("storage")), folder.resolve("sojourn.db"));
  }

  @Override
  public Open open() {
    SqlStore store = SqlStore.open(settings, file);
    // A standalone server would stop here. A plugin cannot, so teleports are refused from now on.
    store.superseded().thenAccept(why -> LOG.error("{}", why.getMessage()));
    return new Open(store, store::close);
  }
}
