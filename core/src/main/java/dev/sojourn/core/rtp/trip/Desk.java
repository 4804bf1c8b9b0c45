package dev.sojourn.core.rtp.trip;

import dev.sojourn.api.teleport.Teleported;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Cooldowns;
import dev.sojourn.core.player.WayBack;
import dev.sojourn.core.rtp.config.Terms;
import dev.sojourn.core.rtp.spot.Spot;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Checks whether a player may teleport, and writes the one commit that records a finished teleport.
 *
 * @param listener is told of each teleport once it is durable
 */
public record Desk(
    Journal journal,
    Accounts accounts,
    Cooldowns cooldowns,
    WayBack wayBack,
    Till till,
    Consumer<Teleported> listener) {
  /** One cooldown for all regions, so that no other route gets round it. */
  private static final String COOLDOWN = "rtp";

  /** Why the request cannot be carried out now; empty if it can. */
  Optional<Message> objection(Order order) {
    Player player = order.player();
    Terms terms = order.terms();
    if (!order.region().admits(order.sender())) {
      return Optional.of(Message.of("rtp.no-permission").with("region", order.region().name()));
    }
    if (!player.isAlive()) {
      return Optional.of(Message.of("rtp.dead"));
    }
    if (!journal.isAccepting()) {
      return Optional.of(Journal.UNAVAILABLE);
    }
    if (terms.price() > 0 && !till.isOpen()) {
      return Optional.of(Message.of("rtp.no-economy").with("price", terms.price()));
    }
    return order
        .biomeObjection()
        .or(() ->
            cooldowns
                .remaining(player, COOLDOWN)
                .filter(left -> terms.cooldown().isPositive())
                .map(left -> Message.of("rtp.cooldown").with("time", left)))
        .or(() ->
            till.mayAfford(player, terms.price()) ? Optional.empty() : Optional.of(tooPoor(order)));
  }

  static Message tooPoor(Order order) {
    return Message.of("rtp.too-poor").with("price", order.terms().price());
  }

  /** Commits the new position, the charge and the cooldown together, and then tells the player. */
  void record(Order order, Location left, Spot spot, Optional<Till.Payment> payment) {
    Player player = order.player();
    Commit commit = journal.begin();
    payment.ifPresent(paid -> paid.settle(commit));
    if (order.terms().cooldown().isPositive()) {
      cooldowns.start(commit, player, COOLDOWN, order.terms().cooldown());
    }
    wayBack.remember(commit, player, left);
    accounts.save(commit, player).then(() -> confirm(order, spot)).submit();
  }

  private void confirm(Order order, Spot spot) {
    Player player = order.player();
    long price = order.terms().price();
    player.tell(at(spot, price > 0 ? "rtp.landed-paid" : "rtp.landed").with("price", price));
    if (!order.isOwn()) {
      order.sender().tell(at(spot, "rtp.sent").with("player", player.name()));
    }
    Fanfare.play(order.region(), player, spot);
    listener.accept(new Teleported(player.id(), order.region().name(), spot.landing()));
  }

  static Message at(Spot spot, String key) {
    return Message.of(key)
        .with("x", spot.feet().x())
        .with("y", spot.feet().y())
        .with("z", spot.feet().z());
  }
}
