package dev.sojourn.server.monitoring;

import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Range;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.RecordBinder;

/** The {@code metrics} section. */
public record MetricsSettings(
    @Doc("Serves /metrics and /health, to this machine only.") boolean enabled,
    @Doc("0 takes a free one.") @Range(min = 0, max = 65_535) @Default("9225") int port) {
  public static MetricsSettings read(ConfigNode section) {
    return RecordBinder.KEBAB_CASE.bind(section, MetricsSettings.class);
  }
}
