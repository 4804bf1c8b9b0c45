package dev.sojourn.sites.survey;

import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.sites.ledger.DiscoveredSiteRecord;
import dev.sojourn.sites.ledger.SiteCoordinate;

/**
 * A marker or a host structure, resolved to the site that the ledger would record for it.
 *
 * @param key identifies the marker or structure, and is the same each time that it is found
 */
public record SiteCandidate(
    String key, String siteTypeId, SiteCoordinate coordinate, String biome) {
  static SiteCandidate of(DiscoveredSiteRecord record) {
    return new SiteCandidate(
        record.host(), record.siteTypeId(), record.coordinate(), record.biome());
  }

  static String keyOf(String dimension, StructureStart structure) {
    return dimension + " " + structure.id() + " " + structure.chunk();
  }
}
