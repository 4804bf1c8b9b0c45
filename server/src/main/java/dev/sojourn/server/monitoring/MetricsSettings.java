package dev.sojourn.server.monitoring;

import dev.sojourn.formats.document.ConfigNode;

/** The {@code metrics} section. Port 0 takes a free one. */
public record MetricsSettings(boolean enabled, int port) {
  public static MetricsSettings read(ConfigNode section) {
    return new MetricsSettings(
        section.get("enabled").bool().or(false), section.get("port").integer(0, 65_535).or(9225));
  }
}
