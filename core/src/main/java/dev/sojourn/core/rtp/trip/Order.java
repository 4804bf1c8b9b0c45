package dev.sojourn.core.rtp.trip;

import dev.sojourn.api.teleport.Landing;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.rtp.config.Terms;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.Ids;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A request for a teleport.
 *
 * @param sender who asked: the player, or an operator
 * @param biome the id of the biome to land in, if any
 * @param outcome is called once, with where the player landed, or empty if they were not moved
 */
public record Order(
    Sender sender,
    Player player,
    Region region,
    Optional<String> biome,
    Occasion occasion,
    Terms terms,
    Consumer<Optional<Landing>> outcome) {
  /**
   * What started the request. Only a player who asks for themselves pays, warms up and has a
   * cooldown.
   */
  public enum Occasion {
    ASKED,
    /** By an operator or an add-on. */
    SENT,
    /** On joining or respawning. */
    AUTOMATIC
  }

  public static Order of(Player player, Region region) {
    return new Order(
        player,
        player,
        region,
        Optional.empty(),
        Occasion.ASKED,
        region.termsFor(player),
        landing -> {});
  }

  public static Order from(Sender operator, Player player, Region region) {
    return new Order(
        operator, player, region, Optional.empty(), Occasion.SENT, Terms.FREE, landing -> {});
  }

  public static Order automatic(Player player, Region region) {
    return new Order(
        player, player, region, Optional.empty(), Occasion.AUTOMATIC, Terms.FREE, landing -> {});
  }

  /** A node such as {@code sojourn.rtp.biome.plains}, which everyone has unless it is denied. */
  public static Permission permissionFor(String biome) {
    return Permission.everyone("sojourn.rtp.biome." + Ids.brief(biome).replace(':', '.'));
  }

  public Order in(Optional<String> wanted) {
    return new Order(sender, player, region, wanted, occasion, terms, outcome);
  }

  public Order reportingTo(Consumer<Optional<Landing>> asker) {
    return new Order(sender, player, region, biome, occasion, terms, asker);
  }

  /** The same request, for the region that replaced this one in a reload. */
  Order to(Region successor) {
    Terms now = occasion == Occasion.ASKED ? successor.termsFor(player) : terms;
    return new Order(sender, player, successor, biome, occasion, now, outcome);
  }

  boolean isOwn() {
    return sender.equals(player);
  }

  /** Why the requested biome is refused, if there is one and that is known without searching. */
  Optional<Message> biomeObjection() {
    return biome.flatMap(id -> {
      if (!sender.has(permissionFor(id))) {
        return Optional.of(about("rtp.biome.no-permission", id));
      }
      return region.config().biomes().accepts(id)
          ? Optional.empty()
          : Optional.of(about("rtp.biome.banned", id));
    });
  }

  Message notFound() {
    return biome
        .map(id -> about("rtp.biome.not-found", id))
        .orElseGet(() -> Message.of("rtp.not-found"));
  }

  /** Tells whoever asked why nobody was moved. */
  void refuse(Message why) {
    sender.tell(
        isOwn()
            ? why
            : Message.of("rtp.not-sent").with("player", player.name()).with("reason", why));
    outcome.accept(Optional.empty());
  }

  private Message about(String key, String id) {
    return Message.of(key).with("biome", Ids.brief(id)).with("region", region.name());
  }
}
