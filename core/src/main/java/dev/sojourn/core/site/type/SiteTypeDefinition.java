package dev.sojourn.core.site.type;

import dev.sojourn.core.site.resonance.ResonanceTable;
import dev.sojourn.core.text.Message;
import java.util.List;

/** One kind of site, as a datapack defines it. */
public record SiteTypeDefinition(
    String id,
    Message title,
    HostRule host,
    AnchorRule anchor,
    List<BiomeAdjustment> biomes,
    ActivationRule activation,
    RuntimeParameters runtime,
    ResonanceTable resonance,
    RecoveryRule recovery) {
  /** The first adjustment that names the biome, or one that changes nothing. */
  public BiomeAdjustment adjustmentFor(String biome) {
    return biomes.stream()
        .filter(adjustment -> adjustment.biomes().contains(biome))
        .findFirst()
        .orElse(BiomeAdjustment.NONE);
  }
}
