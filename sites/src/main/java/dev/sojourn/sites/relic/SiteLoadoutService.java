package dev.sojourn.sites.relic;

import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.Inventories;
import dev.sojourn.sites.resonance.SiteLoadout;
import dev.sojourn.sites.resonance.SitePosture;
import dev.sojourn.sites.type.SiteMessages;

/** Reads each player's current loadout, and stores their posture. */
public final class SiteLoadoutService {
  private static final RecordKind<SitePosture> POSTURE =
      RecordKind.json("site_posture", SitePosture.class);

  private final PlayerDataService playerDataService;
  private final Inventories inventories;
  private final SiteKnowledgeService knowledge;

  public SiteLoadoutService(
      PlayerDataService playerDataService,
      Inventories inventories,
      SiteKnowledgeService knowledge) {
    this.playerDataService = playerDataService;
    this.inventories = inventories;
    this.knowledge = knowledge;
  }

  public SiteLoadout of(Player player) {
    return new SiteLoadout(
        inventories.offHand(player).flatMap(CharmItems::attunementOf),
        playerDataService.of(player).get(POSTURE).orElse(SitePosture.STABILIZE),
        knowledge.level(player));
  }

  public void setPosture(Commit commit, Player player, SitePosture posture) {
    playerDataService.of(player).put(commit, POSTURE, posture);
  }

  public Message describe(Player player) {
    SiteLoadout loadout = of(player);
    return Message.of("site.loadout")
        .with(
            "attunement",
            loadout
                .attunement()
                .map(CharmItems::describe)
                .orElseGet(() -> Message.of("site.no-charm")))
        .with("posture", SiteMessages.of("posture", loadout.posture()))
        .with("knowledge", knowledge.describe(player));
  }
}
