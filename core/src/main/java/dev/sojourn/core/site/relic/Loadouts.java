package dev.sojourn.core.site.relic;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.site.resonance.Loadout;
import dev.sojourn.core.site.resonance.Posture;
import dev.sojourn.core.site.type.Terms;
import dev.sojourn.core.stage.Inventories;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.core.text.Message;

/** Reads each player's current loadout, and stores their posture. */
public final class Loadouts {
  private static final Kind<Posture> POSTURE = Kind.json("site_posture", Posture.class);

  private final Accounts accounts;
  private final Inventories inventories;
  private final Knowledge knowledge;

  public Loadouts(Accounts accounts, Inventories inventories, Knowledge knowledge) {
    this.accounts = accounts;
    this.inventories = inventories;
    this.knowledge = knowledge;
  }

  public Loadout of(Player player) {
    return new Loadout(
        inventories.offHand(player).flatMap(Charms::attunementOf),
        accounts.of(player).get(POSTURE).orElse(Posture.STABILIZE),
        knowledge.level(player));
  }

  public void setPosture(Commit commit, Player player, Posture posture) {
    accounts.of(player).put(commit, POSTURE, posture);
  }

  public Message describe(Player player) {
    Loadout loadout = of(player);
    return Message.of("site.loadout")
        .with(
            "attunement",
            loadout.attunement().map(Charms::describe).orElseGet(() -> Message.of("site.no-charm")))
        .with("posture", Terms.of("posture", loadout.posture()))
        .with("knowledge", knowledge.describe(player));
  }
}
