package dev.sojourn.core.site.survey;

import dev.sojourn.core.site.ledger.DiscoveredSiteRecord;
import dev.sojourn.core.site.ledger.SiteCoordinate;
import dev.sojourn.formats.block.StructureStart;

/**
 * A marker or a host structure, resolved to the site that the ledger would record for it.
 *
 * @param key identifies the marker or structure, and is the same each time that it is found
 */
public record Host(String key, String siteTypeId, SiteCoordinate coordinate, String biome) {
  static Host of(DiscoveredSiteRecord record) {
    return new Host(record.host(), record.siteTypeId(), record.coordinate(), record.biome());
  }

  static String keyOf(String dimension, StructureStart structure) {
    return dimension + " " + structure.id() + " " + structure.chunk();
  }
}
