package dev.sojourn.core.site.runtime;

import dev.sojourn.core.site.ledger.SiteRef;
import dev.sojourn.core.site.resonance.Resonance;
import dev.sojourn.core.site.type.SiteTypeDefinition;
import dev.sojourn.formats.block.BlockPos;
import java.util.List;
import java.util.UUID;

/**
 * What is decided at activation, and stays fixed until recovery. It has its own copy of the type,
 * so neither a reload nor a removed pack changes an activation that has begun.
 *
 * @param activation which activation of the site this is, from 1
 * @param owner the player who activated the site
 * @param lairs where guardians spawn
 */
public record Charter(
    SiteRef ref,
    int activation,
    RuntimeFootprint footprint,
    SiteTypeDefinition type,
    String biome,
    UUID owner,
    Resonance resonance,
    List<BlockPos> lairs) {
  /**
   * The key that ensures each member gets this activation's rewards and knowledge once. It has the
   * server's name, because every server numbers its sites in the same way.
   */
  public String rewardKey(String server) {
    return "site/" + server + "/" + ref.serial() + "/" + activation;
  }
}
