package dev.sojourn.core.site.survey;

import dev.sojourn.core.site.ledger.DiscoveredSiteRecord;
import dev.sojourn.core.site.ledger.SiteCoordinate;
import dev.sojourn.formats.block.StructureStart;

/**
 * A marker or a structure, resolved to what the ledger would record of it.
 *
 * @param key the same for this marker or structure whenever it is met
 */
public record Host(String key, String siteTypeId, SiteCoordinate coordinate, String biome) {
  static Host of(DiscoveredSiteRecord record) {
    return new Host(record.host(), record.siteTypeId(), record.coordinate(), record.biome());
  }

  static String keyOf(String dimension, StructureStart structure) {
    return dimension + " " + structure.id() + " " + structure.chunk();
  }
}
