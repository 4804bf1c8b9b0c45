package dev.sojourn.core.site.runtime;

import dev.sojourn.core.site.ledger.SiteRef;
import dev.sojourn.core.site.resonance.Resonance;
import dev.sojourn.core.site.type.SiteTypeDefinition;
import dev.sojourn.formats.block.BlockPos;
import java.util.List;
import java.util.UUID;

/**
 * What is settled at activation, and stays so until recovery. It has its own copy of the type, so
 * neither a reload nor a removed pack changes an event that has begun.
 *
 * @param activation which waking of the ruin this is, from 1
 * @param lairs where guardians rise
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
  /** The key under which this event pays and teaches each member once. Servers count alike. */
  public String rewardKey(String server) {
    return "site/" + server + "/" + ref.serial() + "/" + activation;
  }
}
