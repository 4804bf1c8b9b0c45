package dev.sojourn.server.boot;

import dev.sojourn.core.command.Commands;
import dev.sojourn.core.companion.CompanionCommand;
import dev.sojourn.core.companion.Companions;
import dev.sojourn.core.companion.Heel;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.minestom.world.Overlay;
import dev.sojourn.runtime.play.Doors;
import dev.sojourn.runtime.wiring.Foundation;
import dev.sojourn.runtime.wiring.GameSystem;
import dev.sojourn.server.play.Building;
import dev.sojourn.server.play.Chat;
import dev.sojourn.server.play.CreativeAudit;
import dev.sojourn.server.play.GiftCommands;
import dev.sojourn.server.play.PlayerCommands;
import dev.sojourn.server.play.SavedCustody;
import dev.sojourn.server.play.TeleportCommand;
import dev.sojourn.server.play.Travel;
import dev.sojourn.server.play.Welcome;
import java.util.Map;
import net.minestom.server.ServerProcess;

/**
 * Registers the ordinary gameplay of the standalone server: survival, movement checks, doors,
 * building, chat, the starter kit, companions and their commands.
 */
final class HouseRules implements Handle {
  private final Handles rules = new Handles();

  HouseRules(
      ServerProcess process,
      Foundation foundation,
      Blueprint blueprint,
      Map<String, Overlay> overlays) {
    MinestomPlatform platform = foundation.platform();
    Journal journal = foundation.journal();
    Accounts accounts = foundation.accounts();
    Coins coins = foundation.coins();

    SavedCustody custody =
        new SavedCustody(journal, accounts, foundation.rewards(), platform.scheduler());
    custody.recover().join();
    platform.addSurvival(blueprint.play().combat(), custody);
    platform.addMovementChecks(_ -> true);
    rules.add(new Doors(process, platform.worlds()));
    rules.add(new Building(process, platform.players(), overlays, journal, accounts));
    rules.add(new CreativeAudit(process, platform.players()));
    rules.add(new Chat(process, platform.players(), foundation.clock()));
    Welcome welcome =
        new Welcome(
            blueprint.play(),
            blueprint.rules().systems().stream().map(GameSystem::hint).toList(),
            journal,
            accounts,
            coins,
            platform.inventories());
    rules.add(platform.events().on(PlayerEvent.Joined.class, welcome::greet));

    Commands commands = foundation.commands();
    Travel travel = new Travel(journal, accounts, foundation.activities(), foundation.wayBack());
    new PlayerCommands(travel, foundation.wayBack(), coins, foundation.spawn())
        .all()
        .forEach(commands::register);
    new GiftCommands(
            journal, accounts, coins, platform.inventories(), platform.players(), platform.events())
        .all()
        .forEach(commands::register);
    commands.register(
        new TeleportCommand(travel, platform.players(), platform.worlds(), platform.events())
            .command());

    Companions companions =
        new Companions(
            accounts, platform.followers(), new Heel(platform.worlds(), SafetyRule.standard()));
    rules.add(companions.start(platform.events(), platform.scheduler()));
    commands.register(new CompanionCommand(companions, journal).command());
  }

  @Override
  public void close() {
    rules.close();
  }
}
