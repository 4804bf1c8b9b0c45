package dev.sojourn.core.site.recovery;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.reward.Rewards;
import dev.sojourn.core.site.ledger.DiscoveredSiteRecord;
import dev.sojourn.core.site.relic.Knowledge;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Charter;
import dev.sojourn.core.site.type.Terms;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.text.Message;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;

/**
 * Grants rewards and knowledge to a site's members, online or not, under the activation's reward
 * key.
 */
public final class Payout {
  private final Players players;
  private final Rewards rewards;
  private final Knowledge knowledge;
  private final String server;

  public Payout(Players players, Rewards rewards, Knowledge knowledge, String server) {
    this.players = players;
    this.rewards = rewards;
    this.knowledge = knowledge;
    this.server = server;
  }

  /** {@code record} is as it was before this ending. */
  void pay(Commit commit, ActiveSiteRuntime site, DiscoveredSiteRecord record, Ending ending) {
    Charter charter = site.charter();
    Message nothing = Message.of(site.nodesDone() == 0 ? "site.empty-handed" : "site.picked-clean");
    Message verdict =
        Terms.of("ending", ending)
            .with("site", charter.type().title())
            .with("done", site.nodesDone())
            .with("total", site.nodes().size());
    for (UUID member : site.crew().members()) {
      Spoils spoils = Spoils.of(site, ending, record.salvagedBy(member));
      commit.then(() ->
          players
              .find(member)
              .ifPresent(player -> announce(player, ending, verdict, spoils, nothing)));
      if (!spoils.isEmpty()) {
        knowledge.teach(commit, member, charter.rewardKey(server), spoils.knowledge());
        int identification = players.find(member).map(knowledge::level).orElse(0);
        rewards.grant(
            commit,
            member,
            charter.rewardKey(server),
            spoils.reward(charter.type(), identification));
      }
    }
  }

  private void announce(
      Player member, Ending ending, Message verdict, Spoils spoils, Message nothing) {
    member
        .audience()
        .showTitle(Title.title(member.render(Terms.of("ending-title", ending)), Component.empty()));
    member.tell(verdict);
    member.tell(
        spoils.isEmpty()
            ? nothing
            : Message.of("site.learned")
                .with("points", spoils.knowledge())
                .with("knowledge", knowledge.describe(member)));
  }
}
