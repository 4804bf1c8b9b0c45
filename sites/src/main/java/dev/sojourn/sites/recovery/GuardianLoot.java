package dev.sojourn.sites.recovery;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.gameplay.encounter.MobLootDrop;
import dev.sojourn.gameplay.reward.RewardDefinition;
import dev.sojourn.gameplay.reward.RewardService;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.type.SiteTypeRegistry;
import java.util.List;
import java.util.function.Supplier;

/**
 * Grants what a site's mobs drop, in the same commit as the checkpoint that records their defeat.
 */
public record GuardianLoot(
    Supplier<SiteTypeRegistry> types, RewardService rewards, RecordRepository recordRepository) {
  public void pay(ActiveSiteRuntime site) {
    List<MobLootDrop> drops = site.takeDrops();
    if (drops.isEmpty()) {
      return;
    }
    Commit commit = recordRepository.begin();
    site.checkpoint().store(commit);
    for (MobLootDrop drop : drops) {
      String key = site.setup().rewardKey(recordRepository.server()) + "/" + drop.cause();
      types
          .get()
          .lootTable(drop.lootTable())
          .map(table -> RewardDefinition.of(table).roll(drop.player(), key))
          .ifPresent(reward -> rewards.grant(commit, drop.player(), key, reward));
    }
    commit.submit();
  }
}
