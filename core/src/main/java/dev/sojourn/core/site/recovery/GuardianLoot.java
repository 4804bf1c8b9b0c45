package dev.sojourn.core.site.recovery;

import dev.sojourn.core.encounter.MobDrop;
import dev.sojourn.core.reward.Prize;
import dev.sojourn.core.reward.Reward;
import dev.sojourn.core.reward.Rewards;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import java.util.List;
import java.util.function.Supplier;

/**
 * Grants what a site's mobs drop, in the same commit as the checkpoint that records their defeat.
 */
public record GuardianLoot(Supplier<SiteTypes> types, Rewards rewards, Journal journal) {
  public void pay(ActiveSiteRuntime site) {
    List<MobDrop> drops = site.takeDrops();
    if (drops.isEmpty()) {
      return;
    }
    Commit commit = journal.begin();
    site.checkpoint().store(commit);
    for (MobDrop drop : drops) {
      String key = site.charter().rewardKey(journal.server()) + "/" + drop.cause();
      types
          .get()
          .lootTable(drop.lootTable())
          .map(table -> new Prize(Reward.NOTHING, List.of(table)).roll(drop.player(), key))
          .ifPresent(reward -> rewards.grant(commit, drop.player(), key, reward));
    }
    commit.submit();
  }
}
