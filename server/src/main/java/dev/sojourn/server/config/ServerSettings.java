package dev.sojourn.server.config;

import dev.sojourn.common.text.StyledTextReader;
import dev.sojourn.formats.document.ConfigNode;
import java.util.Optional;
import net.kyori.adventure.text.Component;

/**
 * The {@code server} section. A change takes a restart.
 *
 * @param bind empty for the default, which depends on whether accounts are checked
 * @param seed of the generated world, on its first start only
 * @param velocitySecret present if players come through a Velocity proxy
 */
public record ServerSettings(
    Optional<String> bind,
    int port,
    Component motd,
    int maxPlayers,
    int viewDistance,
    Optional<Long> seed,
    boolean allowPublicOffline,
    Optional<String> velocitySecret) {

  public static ServerSettings read(ConfigNode section) {
    section.secret();
    return new ServerSettings(
        section.get("bind").string().optional(),
        section.get("port").integer(0, 65_535).or(25_565),
        StyledTextReader.read(section.get("motd"), "A Sojourn server"),
        section.get("max-players").integer(1, 100_000).or(100),
        section.get("view-distance").integer(2, 32).or(8),
        section.get("seed").longInteger(Long.MIN_VALUE, Long.MAX_VALUE).optional(),
        section.get("allow-public-offline").bool().or(false),
        section.get("velocity-secret").string().optional().filter(secret -> !secret.isBlank()));
  }

  /** Keeps the secret out of logs. */
  @Override
  public String toString() {
    return "ServerSettings[port=" + port + "]";
  }
}
