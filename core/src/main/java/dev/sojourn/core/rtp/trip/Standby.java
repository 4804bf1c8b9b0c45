package dev.sojourn.core.rtp.trip;

import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.rtp.queue.Reservation;
import dev.sojourn.core.rtp.queue.Reserve;
import dev.sojourn.core.rtp.queue.Supply;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The spots that a region keeps for particular players: the login reserve, and a queue for each
 * online player who may have one.
 */
public final class Standby {
  private static final Permission PERSONAL = Permission.operators("sojourn.rtp.personal");

  private final Supply supply;
  private final int personalSpots;
  private final Reserve login;
  private final Map<UUID, Reserve> personal = new ConcurrentHashMap<>();

  public Standby(Supply supply, int loginSpots, int personalSpots) {
    this.supply = supply;
    this.personalSpots = personalSpots;
    this.login = supply.reserve(loginSpots);
  }

  /**
   * Opens a personal queue for each of these players who has the permission, and closes all others,
   * so that no queue outlasts its player or their permission. Global thread only.
   */
  public void keepFor(Stream<Player> players) {
    if (personalSpots == 0) {
      return;
    }
    Set<UUID> entitled =
        players.filter(player -> player.has(PERSONAL)).map(Player::id).collect(Collectors.toSet());
    entitled.forEach(id -> personal.computeIfAbsent(id, unused -> supply.reserve(personalSpots)));
    personal.forEach((id, queue) -> {
      if (!entitled.contains(id)) {
        personal.remove(id);
        queue.close();
      }
    });
  }

  /** A spot that was reserved for this kind of request, if there is one. Any thread. */
  Optional<Reservation> take(Order order) {
    return order.occasion() == Order.Occasion.AUTOMATIC
        ? login.take()
        : Optional.ofNullable(personal.get(order.player().id())).flatMap(Reserve::take);
  }
}
