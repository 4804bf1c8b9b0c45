package dev.sojourn.rtp.teleport;

import dev.sojourn.api.teleport.Teleported;
import dev.sojourn.common.economy.Economy;
import dev.sojourn.common.economy.PendingPayment;
import dev.sojourn.common.player.BackLocationStore;
import dev.sojourn.common.player.CooldownService;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.rtp.config.TeleportCosts;
import dev.sojourn.rtp.spot.LandingSpot;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Checks whether a player may teleport, and writes the one commit that records a finished teleport.
 *
 * @param listener is told of each teleport once it is durable
 */
public record TeleportChecks(
    RecordRepository recordRepository,
    PlayerDataService playerDataService,
    CooldownService cooldowns,
    BackLocationStore backLocationStore,
    Economy economy,
    Consumer<Teleported> listener) {
  /** One cooldown for all regions, so that no other route gets round it. */
  private static final String COOLDOWN = "rtp";

  /** Why the request cannot be carried out now; empty if it can. */
  Optional<Message> refusal(TeleportRequest request) {
    Player player = request.player();
    TeleportCosts costs = request.costs();
    if (!request.region().allows(request.sender())) {
      return Optional.of(Message.of("rtp.no-permission").with("region", request.region().name()));
    }
    if (!player.isAlive()) {
      return Optional.of(Message.of("rtp.dead"));
    }
    if (!recordRepository.isAccepting()) {
      return Optional.of(RecordRepository.UNAVAILABLE);
    }
    if (costs.price() > 0 && !economy.isAvailable()) {
      return Optional.of(Message.of("rtp.no-economy").with("price", costs.price()));
    }
    return request
        .biomeRefusal()
        .or(() ->
            cooldowns
                .remaining(player, COOLDOWN)
                .filter(left -> costs.cooldown().isPositive())
                .map(left -> Message.of("rtp.cooldown").with("time", left)))
        .or(() ->
            economy.mayAfford(player, costs.price())
                ? Optional.empty()
                : Optional.of(tooPoor(request)));
  }

  static Message tooPoor(TeleportRequest request) {
    return Message.of("rtp.too-poor").with("price", request.costs().price());
  }

  /** Commits the new position, the charge and the cooldown together, and then tells the player. */
  void commitTeleport(
      TeleportRequest request, Location left, LandingSpot spot, PendingPayment payment) {
    Player player = request.player();
    Commit commit = recordRepository.begin();
    payment.settle(commit);
    if (request.costs().cooldown().isPositive()) {
      cooldowns.start(commit, player, COOLDOWN, request.costs().cooldown());
    }
    backLocationStore.remember(commit, player, left);
    playerDataService
        .save(commit, player)
        .then(() -> {
          ArrivalAnnouncer.announce(request, spot);
          listener.accept(new Teleported(player.id(), request.region().name(), spot.landing()));
        })
        .submit();
  }
}
