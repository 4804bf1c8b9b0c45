package dev.sojourn.sites.recovery;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.gameplay.reward.RewardService;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Players;
import dev.sojourn.sites.ledger.DiscoveredSiteRecord;
import dev.sojourn.sites.relic.SiteKnowledgeService;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.runtime.SiteActivationSetup;
import dev.sojourn.sites.type.SiteMessages;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;

/**
 * Grants rewards and knowledge to a site's members, online or not, under the activation's reward
 * key.
 */
public final class SiteRewardPayer {
  private final Players players;
  private final RewardService rewards;
  private final SiteKnowledgeService knowledge;
  private final String server;

  public SiteRewardPayer(
      Players players, RewardService rewards, SiteKnowledgeService knowledge, String server) {
    this.players = players;
    this.rewards = rewards;
    this.knowledge = knowledge;
    this.server = server;
  }

  /** {@code record} is as it was before this ending. */
  void pay(Commit commit, ActiveSiteRuntime site, DiscoveredSiteRecord record, SiteEnding ending) {
    SiteActivationSetup setup = site.setup();
    Message nothing = Message.of(site.nodesDone() == 0 ? "site.empty-handed" : "site.picked-clean");
    Message summary =
        SiteMessages.of("ending", ending)
            .with("site", setup.type().title())
            .with("done", site.nodesDone())
            .with("total", site.nodes().size());
    for (UUID member : site.members().members()) {
      SiteMemberReward earned = SiteMemberReward.of(site, ending, record.salvagedBy(member));
      commit.then(() ->
          players
              .find(member)
              .ifPresent(player -> announce(player, ending, summary, earned, nothing)));
      if (!earned.isEmpty()) {
        knowledge.teach(commit, member, setup.rewardKey(server), earned.knowledge());
        int identification = players.find(member).map(knowledge::level).orElse(0);
        rewards.grant(
            commit, member, setup.rewardKey(server), earned.reward(setup.type(), identification));
      }
    }
  }

  private void announce(
      Player member, SiteEnding ending, Message summary, SiteMemberReward earned, Message nothing) {
    member
        .audience()
        .showTitle(
            Title.title(member.render(SiteMessages.of("ending-title", ending)), Component.empty()));
    member.tell(summary);
    member.tell(
        earned.isEmpty()
            ? nothing
            : Message.of("site.learned")
                .with("points", earned.knowledge())
                .with("knowledge", knowledge.describe(member)));
  }
}
