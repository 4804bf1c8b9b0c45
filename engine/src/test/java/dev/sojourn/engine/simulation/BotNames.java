package dev.sojourn.engine.simulation;

import dev.sojourn.common.sim.SimPlatform;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordScope;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;

/** The names and ids of the bots in every simulation. */
final class BotNames {
  static final List<String> NAMES = List.of("Ada", "Bob", "Cy", "Di", "Ed", "Flo");

  private static final Map<String, UUID> IDS =
      NAMES.stream().collect(Collectors.toMap(name -> name, SimPlatform::idOf));
  private static final Map<String, String> BY_ID =
      NAMES.stream()
          .collect(Collectors.toMap(name -> SimPlatform.idOf(name).toString(), name -> name));

  private BotNames() {}

  static UUID idOf(String name) {
    return IDS.get(name);
  }

  static String named(String id) {
    return Objects.requireNonNull(BY_ID.get(id), id);
  }

  /** A player's name, or else {@code server}. */
  static String scopeOf(RecordKey key) {
    return key.scope() instanceof RecordScope.OfPlayer(UUID id) ? named(id.toString()) : "server";
  }
}
