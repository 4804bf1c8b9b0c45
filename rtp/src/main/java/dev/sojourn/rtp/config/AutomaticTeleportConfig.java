package dev.sojourn.rtp.config;

import dev.sojourn.formats.document.ConfigNode;
import java.util.List;
import java.util.Optional;

/**
 * The {@code automatic} section: when players are teleported without asking.
 *
 * @param join at every join, the first included
 * @param region empty for the first
 * @param reserve how many hot spots the login reserve keeps for these teleports
 */
public record AutomaticTeleportConfig(
    boolean firstJoin, boolean join, boolean respawn, Optional<String> region, int reserve) {
  static AutomaticTeleportConfig read(ConfigNode section, List<String> regions) {
    boolean firstJoin = section.get("first-join").bool().or(false);
    boolean join = section.get("join").bool().or(false);
    boolean respawn = section.get("respawn").bool().or(false);
    int reserve = section.get("reserve").integer(0, 100).or(4);
    return new AutomaticTeleportConfig(
        firstJoin,
        join,
        respawn,
        section.get("region").oneOf(regions).optional(),
        firstJoin || join || respawn ? reserve : 0);
  }
}
