package dev.sojourn.core.site.relic;

import dev.sojourn.core.audit.AuditLine;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Activity;
import dev.sojourn.core.site.type.Terms;
import dev.sojourn.core.stage.Inventories;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Replaces the tools that a player has lost, since none can be crafted. */
public final class Toolshed {
  /**
   * The tag of a replacement. A tagged item is never taken as a cost, so it cannot pay for a site.
   */
  private static final String SPARE = "spare";

  private static final int WAIT_TICKS = 60 * Scheduler.TICKS_PER_SECOND;

  private final List<Item> tools =
      List.of(spare("brush"), Charms.starter(), spare("compass"), spare("spyglass"));
  private final Inventories inventories;
  private final Accounts accounts;
  private final Activities activities;
  private final Journal journal;
  private final GameTime time;

  /** For each player who got tools recently, the tick from which they may get them again. */
  private final Map<UUID, Long> waits = new HashMap<>();

  public Toolshed(
      Inventories inventories,
      Accounts accounts,
      Activities activities,
      Journal journal,
      GameTime time) {
    this.inventories = inventories;
    this.accounts = accounts;
    this.activities = activities;
    this.journal = journal;
    this.time = time;
  }

  /** Works in the middle of a site, but not in a dungeon, where belongings may be locked away. */
  public void replace(Player player) {
    waits.values().removeIf(until -> until <= time.now());
    Long until = waits.get(player.id());
    List<Item> lost = tools.stream().filter(tool -> !carries(player, tool)).toList();
    if (activities.of(player.id()).filter(Activity.DUNGEON::equals).isPresent()) {
      player.tell(Activity.DUNGEON.refusal());
    } else if (lost.isEmpty()) {
      player.tell(Message.of("site.tools.complete"));
    } else if (until != null) {
      player.tell(Message.of("site.tools.too-soon").with("time", Terms.time(until - time.now())));
    } else if (!journal.isAccepting()) {
      player.tell(Journal.UNAVAILABLE);
    } else {
      give(player, lost);
    }
  }

  private void give(Player player, List<Item> lost) {
    Commit commit = journal.begin();
    int over = 0;
    for (Item tool : lost) {
      if (inventories.give(player, tool) == 0) {
        commit.then(AuditLine.grant(player, "site/tools").with(tool)::write);
      } else {
        over++;
      }
    }
    if (over < lost.size()) {
      waits.put(player.id(), time.now() + WAIT_TICKS);
    }
    Message answer = Message.of(over == 0 ? "site.tools.given" : "site.tools.no-room");
    accounts.save(commit, player).then(() -> player.tell(answer)).submit();
  }

  private boolean carries(Player player, Item tool) {
    return inventories.count(
            player,
            item ->
                item.material().equals(tool.material())
                    && Charms.attunementOf(item).equals(Charms.attunementOf(tool)))
        > 0;
  }

  private static Item spare(String material) {
    return Item.of(material).tagged(SPARE, "");
  }
}
