package dev.sojourn.core.site.relic;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.player.Account;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.reward.Reward;
import dev.sojourn.core.reward.Rewards;
import dev.sojourn.core.site.resonance.Attunement;
import dev.sojourn.core.site.resonance.Lean;
import dev.sojourn.core.site.resonance.Tendency;
import dev.sojourn.core.site.type.Terms;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.Optional;

/** Gives each player the starter charm, once. */
public final class Charms {
  private static final String TAG = "charm";
  private static final Kind<Boolean> GIVEN = Kind.json("site_charm", Boolean.class);
  private static final Attunement STARTER = new Attunement(Tendency.FILTER, Lean.MECHANICAL);

  private final Journal journal;
  private final Accounts accounts;
  private final Rewards rewards;

  public Charms(Journal journal, Accounts accounts, Rewards rewards) {
    this.journal = journal;
    this.accounts = accounts;
    this.rewards = rewards;
  }

  public Handle start(Events events) {
    return events.on(PlayerEvent.Joined.class, joined -> welcome(joined.player()));
  }

  static Item starter() {
    return Item.of("heart_of_the_sea")
        .tagged(TAG, "starter")
        .named(Message.of("site.charm.name"))
        .withLore(List.of(describe(STARTER), Message.of("site.charm.lore")));
  }

  /** The attunement of a charm or a relic; empty for any other item. */
  static Optional<Attunement> attunementOf(Item item) {
    return item.tag(TAG)
        .map(unused -> STARTER)
        .or(() -> RelicSnapshot.on(item).map(RelicSnapshot::attunement));
  }

  static Message describe(Attunement attunement) {
    return Message.of("site.relic.attunement")
        .with("tendency", Terms.of("tendency", attunement.tendency()))
        .with("lean", Terms.of("lean", attunement.lean()));
  }

  /** Checked at every join, because sites may have been enabled since the player's first. */
  private void welcome(Player player) {
    Account account = accounts.of(player);
    if (account.get(GIVEN).isPresent()) {
      return;
    }

    Commit commit = journal.begin();
    account.put(commit, GIVEN, true);
    rewards.grant(commit, player.id(), "site/starter-charm", new Reward(List.of(starter()), 0));
    commit.then(() -> player.tell(Message.of("site.welcome"))).submit();
  }
}
