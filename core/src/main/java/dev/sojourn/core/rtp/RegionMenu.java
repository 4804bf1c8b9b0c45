package dev.sojourn.core.rtp;

import dev.sojourn.core.command.Command;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Menus;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.rtp.config.Terms;
import dev.sojourn.core.rtp.trip.Order;
import dev.sojourn.core.rtp.trip.Region;
import dev.sojourn.core.rtp.trip.Trips;
import dev.sojourn.core.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code /rtp menu}: a chest of the regions that a player may use. Runs on the player's thread. */
record RegionMenu(Regions regions, Trips trips, Menus menus) {
  private static final int ROW = 9;

  /** All of the largest chest but its last slot, which turns the page. */
  private static final int PAGE = 6 * ROW - 1;

  Command declare() {
    return Command.named("menu", "rtp.about.menu")
        .runsForPlayer((player, given) -> show(player, 0));
  }

  private void show(Player player, int first) {
    List<Region> rest = regions.openTo(player).stream().skip(first).toList();
    if (rest.isEmpty()) {
      player.tell(Message.of("rtp.menu.empty"));
      return;
    }
    Map<Integer, Menus.Button> buttons = new HashMap<>();
    rest.stream()
        .limit(PAGE)
        .forEach(region -> buttons.put(buttons.size(), button(player, region)));
    if (rest.size() > PAGE) {
      Item arrow = Item.of("arrow").named(Message.of("rtp.menu.more"));
      buttons.put(PAGE, new Menus.Button(arrow, () -> show(player, first + PAGE)));
    }
    int rows = Math.ceilDiv(buttons.size(), ROW);
    menus.open(player, new Menus.Menu(Message.of("rtp.menu.title"), rows, buttons, () -> {}));
  }

  private Menus.Button button(Player player, Region region) {
    String material =
        switch (region.supply().environment()) {
          case NETHER -> "netherrack";
          case END -> "end_stone";
          case OVERWORLD -> "grass_block";
        };
    Item icon =
        Item.of(material)
            .named(Message.of("rtp.menu.region").with("region", region.name()))
            .withLore(lore(region.termsFor(player)));
    String name = region.name();
    return new Menus.Button(icon, () -> go(player, name));
  }

  /** A reload may have replaced the region, or taken the permission, while the menu was open. */
  private void go(Player player, String name) {
    if (!player.has(RtpCommand.USE)) {
      player.tell(
          Message.of("common.command.no-permission").with("permission", RtpCommand.USE.node()));
      return;
    }
    regions
        .named(name)
        .ifPresentOrElse(
            region -> trips.take(Order.of(player, region)),
            () -> player.tell(Message.of("rtp.closed")));
  }

  private static List<Message> lore(Terms terms) {
    List<Message> lines = new ArrayList<>();
    if (terms.price() > 0) {
      lines.add(Message.of("rtp.menu.price").with("price", terms.price()));
    }
    if (terms.warmup().isPositive()) {
      lines.add(Message.of("rtp.menu.warmup").with("time", terms.warmup()));
    }
    if (terms.cooldown().isPositive()) {
      lines.add(Message.of("rtp.menu.cooldown").with("time", terms.cooldown()));
    }
    lines.add(Message.of("rtp.menu.click"));
    return lines;
  }
}
