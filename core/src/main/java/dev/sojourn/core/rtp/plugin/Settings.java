package dev.sojourn.core.rtp.plugin;

import dev.sojourn.core.rtp.config.RtpConfig;
import dev.sojourn.core.text.Catalog;
import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.document.Problem;
import java.util.List;
import java.util.function.Supplier;

/**
 * The plugin's config and language files, as they were when last read.
 *
 * @param source the config's text, to be read again when the worlds that it may name have changed
 */
record Settings(
    Supplier<Document> source,
    RtpConfig rtp,
    Database database,
    Catalog catalog,
    List<Problem> warnings) {
  boolean names(String world) {
    return rtp.regions().stream().anyMatch(region -> region.world().equals(world))
        || rtp.protectedAreas().stream().anyMatch(area -> area.world().equals(world));
  }

  boolean hasPrice() {
    return rtp.regions().isEmpty()
        ? rtp.terms().price() > 0
        : rtp.regions().stream().anyMatch(region -> region.terms().price() > 0);
  }
}
