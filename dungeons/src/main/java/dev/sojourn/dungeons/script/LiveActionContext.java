package dev.sojourn.dungeons.script;

import dev.sojourn.dungeons.action.DungeonActionContext;
import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.RunEvent;
import dev.sojourn.dungeons.state.RunProgress;
import dev.sojourn.dungeons.state.RunTransaction;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.gameplay.action.ActionRecipients;
import dev.sojourn.gameplay.reward.RewardDefinition;
import dev.sojourn.platform.Player;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Carries out one action in a run on this server.
 *
 * @param signals takes the signals that the action raises
 */
record LiveActionContext(
    ActionServices services,
    RunTransaction transaction,
    LiveRun run,
    TriggerSource source,
    String id,
    Consumer<String> signals)
    implements DungeonActionContext {
  private static final Logger LOG = LoggerFactory.getLogger(LiveActionContext.class);

  @Override
  public DungeonDefinition dungeon() {
    return run.dungeon();
  }

  @Override
  public String world() {
    return run.world();
  }

  @Override
  public long now() {
    return transaction.now();
  }

  @Override
  public List<UUID> members(ActionRecipients to) {
    return transaction.run().members().keySet().stream()
        .filter(member -> soleRecipient(to).map(member::equals).orElse(true))
        .toList();
  }

  @Override
  public int membersOnline() {
    return online().size();
  }

  @Override
  public DungeonLayout layout() {
    return run.layout();
  }

  @Override
  public BlockPos firedAt() {
    return source.place();
  }

  @Override
  public void skip(String reason) {
    long seed = transaction.run().placement().seed();
    LOG.warn("The action {} of {}, seed {}, was skipped: it {}", id, dungeon().id(), seed, reason);
  }

  @Override
  public RunProgress progress() {
    return transaction.run().progress();
  }

  @Override
  public void updateProgress(UnaryOperator<RunProgress> change) {
    transaction.updateProgress(change);
  }

  @Override
  public void complete(int delayTicks) {
    if (transaction.run().inProgress()) {
      transaction.update(won -> won.with(won.timeline().extracting(now(), delayTicks)));
      new RunEvent.ExtractionStarted(transaction.run())
          .publishAfterCommit(transaction, services.events());
      services.victories().award(transaction, dungeon());
    }
  }

  @Override
  public void offerPowerups() {
    services.offers().makeOffers(transaction, dungeon(), online());
  }

  @Override
  public void afterCommit(ActionRecipients to, Consumer<Player> effect) {
    List<UUID> recipients = members(to);
    List<Player> players = online().stream().filter(one -> recipients.contains(one.id())).toList();
    transaction.commit().then(() -> players.stream().filter(Player::isOnline).forEach(effect));
  }

  @Override
  public void giveEffect(ActionRecipients to, String effect, int level, int ticks) {
    afterCommit(to, player -> services.effects().give(player, effect, level, ticks));
  }

  @Override
  public void pay(ActionRecipients to, RewardDefinition reward) {
    soleRecipient(to)
        .ifPresentOrElse(
            player -> services.rewards().pay(transaction, player, id, reward),
            () -> services.rewards().pay(transaction, dungeon(), id, reward));
  }

  @Override
  public void raiseSignal(String name) {
    signals.accept(name);
  }

  private List<Player> online() {
    return services.members().online(transaction.run());
  }

  /** The one player that the action is for; empty if it is for all the members. */
  private Optional<UUID> soleRecipient(ActionRecipients to) {
    return source.player().filter(player -> to == ActionRecipients.PLAYER);
  }
}
