package dev.sojourn.paper;

import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.rtp.plugin.PluginDatabase;
import dev.sojourn.store.SqlRecordStore;
import dev.sojourn.store.StorageConfig;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The database of the config's {@code storage} section: by default, a file beside the config. */
record SqlPluginDatabase(StorageConfig settings, Path file) implements PluginDatabase {
  private static final Logger LOG = LoggerFactory.getLogger(SqlPluginDatabase.class);

  static SqlPluginDatabase read(ConfigNode config, Path folder) {
    return new SqlPluginDatabase(
        StorageConfig.read(config.get("storage")), folder.resolve("sojourn.db"));
  }

  @Override
  public OpenDatabase open() {
    SqlRecordStore store = SqlRecordStore.open(settings, file);
    // A standalone server would stop here. A plugin cannot, so teleports are refused from now on.
    store.superseded().thenAccept(why -> LOG.error("{}", why.getMessage()));
    return new OpenDatabase(store, store::close);
  }
}
