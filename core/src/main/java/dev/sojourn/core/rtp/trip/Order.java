package dev.sojourn.core.rtp.trip;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.rtp.config.Terms;
import dev.sojourn.core.text.Message;

/**
 * A request for a teleport.
 *
 * @param sender who asked: the player, or an operator
 */
public record Order(Sender sender, Player player, Region region, Terms terms) {
  public static Order of(Player player, Region region) {
    return new Order(player, player, region, region.termsFor(player));
  }

  /** An operator's order costs the player nothing, and has no warm-up. */
  public static Order from(Sender operator, Player player, Region region) {
    return new Order(operator, player, region, Terms.FREE);
  }

  /** The same request, to the region that has taken this one's place. */
  Order to(Region successor) {
    return isOwn() ? of(player, successor) : from(sender, player, successor);
  }

  boolean isOwn() {
    return sender.equals(player);
  }

  /** Tells whoever asked why nobody was moved. */
  void refuse(Message why) {
    sender.tell(
        isOwn()
            ? why
            : Message.of("rtp.not-sent").with("player", player.name()).with("reason", why));
  }
}
