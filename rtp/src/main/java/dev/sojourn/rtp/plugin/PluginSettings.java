package dev.sojourn.rtp.plugin;

import dev.sojourn.common.text.MessageCatalog;
import dev.sojourn.formats.document.ConfigDocument;
import dev.sojourn.formats.document.ConfigProblem;
import dev.sojourn.rtp.config.RtpConfig;
import java.util.List;
import java.util.function.Supplier;

/**
 * The plugin's config and language files, as they were when last read.
 *
 * @param source the config's text, to be read again when the worlds that it may name have changed
 */
record PluginSettings(
    Supplier<ConfigDocument> source,
    RtpConfig rtp,
    PluginDatabase database,
    MessageCatalog catalog,
    List<ConfigProblem> warnings) {
  boolean mentionsWorld(String world) {
    return rtp.regions().stream().anyMatch(region -> region.world().equals(world))
        || rtp.protectedAreas().stream().anyMatch(area -> area.world().equals(world));
  }

  boolean hasPrice() {
    return rtp.regions().isEmpty()
        ? rtp.costs().price() > 0
        : rtp.regions().stream().anyMatch(region -> region.costs().price() > 0);
  }
}
