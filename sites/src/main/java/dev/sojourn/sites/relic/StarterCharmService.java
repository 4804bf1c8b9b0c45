package dev.sojourn.sites.relic;

import dev.sojourn.common.player.PlayerData;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.gameplay.reward.Reward;
import dev.sojourn.gameplay.reward.RewardService;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.sites.resonance.RelicAttunement;
import dev.sojourn.sites.resonance.RelicLean;
import dev.sojourn.sites.resonance.RelicTendency;
import dev.sojourn.sites.type.SiteMessages;
import java.util.List;
import java.util.Optional;

/** Gives each player the starter charm, once. */
public final class StarterCharmService {
  private static final String TAG = "charm";
  private static final RecordKind<Boolean> GIVEN = RecordKind.json("site_charm", Boolean.class);
  private static final RelicAttunement STARTER =
      new RelicAttunement(RelicTendency.FILTER, RelicLean.MECHANICAL);

  private final RecordRepository recordRepository;
  private final PlayerDataService playerDataService;
  private final RewardService rewards;

  public StarterCharmService(
      RecordRepository recordRepository,
      PlayerDataService playerDataService,
      RewardService rewards) {
    this.recordRepository = recordRepository;
    this.playerDataService = playerDataService;
    this.rewards = rewards;
  }

  public ResourceHandle start(EventBus events) {
    return events.on(PlayerEvent.Joined.class, joined -> giveStarterCharm(joined.player()));
  }

  static Item starter() {
    return Item.of("heart_of_the_sea")
        .tagged(TAG, "starter")
        .named(Message.of("site.charm.name"))
        .withLore(List.of(describe(STARTER), Message.of("site.charm.lore")));
  }

  /** The attunement of a charm or a relic; empty for any other item. */
  static Optional<RelicAttunement> attunementOf(Item item) {
    return item.tag(TAG)
        .map(unused -> STARTER)
        .or(() -> RelicSnapshot.on(item).map(RelicSnapshot::attunement));
  }

  static Message describe(RelicAttunement attunement) {
    return Message.of("site.relic.attunement")
        .with("tendency", SiteMessages.of("tendency", attunement.tendency()))
        .with("lean", SiteMessages.of("lean", attunement.lean()));
  }

  /** Checked at every join, because sites may have been enabled since the player's first. */
  private void giveStarterCharm(Player player) {
    PlayerData playerData = playerDataService.of(player);
    if (playerData.get(GIVEN).isPresent()) {
      return;
    }

    Commit commit = recordRepository.begin();
    playerData.put(commit, GIVEN, true);
    rewards.grant(commit, player.id(), "site/starter-charm", new Reward(List.of(starter()), 0));
    commit.then(() -> player.tell(Message.of("site.welcome"))).submit();
  }
}
