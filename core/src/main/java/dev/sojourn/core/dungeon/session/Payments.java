package dev.sojourn.core.dungeon.session;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * What a run has charged and paid, so that nothing is paid twice however long the run lasts.
 *
 * @param fees the coins that each member paid to enter
 * @param chests by the cause of each chest's reward, the players who have had it
 * @param winners who was paid for clearing the run; absent until it is cleared
 */
public record Payments(
    Map<UUID, Long> fees, Map<String, List<UUID>> chests, Optional<List<UUID>> winners) {
  static final Payments NONE = new Payments(Map.of(), Map.of(), Optional.empty());

  public Payments {
    fees = Map.copyOf(fees);
    chests = Map.copyOf(chests);
    winners = winners.map(List::copyOf);
  }

  public Payments withFee(UUID player, long coins) {
    return new Payments(Copies.with(fees, player, coins), chests, winners);
  }

  Payments withoutFee(UUID player) {
    return new Payments(Copies.without(fees, player), chests, winners);
  }

  public boolean hasOpened(String chest, UUID player) {
    return chests.getOrDefault(chest, List.of()).contains(player);
  }

  public Payments withOpened(String chest, UUID player) {
    List<UUID> all =
        Stream.concat(chests.getOrDefault(chest, List.of()).stream(), Stream.of(player)).toList();
    return new Payments(fees, Copies.with(chests, chest, all), winners);
  }

  public Payments withWinners(List<UUID> players) {
    return new Payments(fees, chests, Optional.of(players));
  }
}
