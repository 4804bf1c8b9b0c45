package dev.sojourn.dungeons.offer;

import dev.sojourn.common.audit.AuditLine;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.definition.DungeonMode;
import dev.sojourn.dungeons.powerup.LeveledPowerup;
import dev.sojourn.dungeons.powerup.PowerupRegistry;
import dev.sojourn.dungeons.run.RunEvent;
import dev.sojourn.dungeons.state.RunMember;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.dungeons.state.RunTransaction;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Menu;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.random.RandomGenerator;

/**
 * Offers powerups to members and applies their picks. An offer is stored in the run; the menu only
 * displays it.
 */
public final class PowerupOfferService {
  public static final Message REMINDER = Message.of("dungeon.offer.reminder");

  /** In ticks. */
  private static final int REMIND_EVERY = 30 * Scheduler.TICKS_PER_SECOND;

  private final RunRepository runs;
  private final PowerupRegistry powerups;
  private final PowerupHookDispatcher hooks;
  private final RecordRepository records;
  private final PlayerDataService playerData;
  private final RandomGenerator random;
  private final Map<UUID, ResourceHandle> openMenus = new HashMap<>();

  public PowerupOfferService(
      RunRepository runs,
      PowerupRegistry powerups,
      PowerupHookDispatcher hooks,
      RecordRepository records,
      PlayerDataService playerData,
      RandomGenerator random) {
    this.runs = runs;
    this.powerups = powerups;
    this.hooks = hooks;
    this.records = records;
    this.playerData = playerData;
    this.random = random;
  }

  /**
   * Reopens a pending offer when a player joins or respawns, and closes the menu when they leave.
   */
  public ResourceHandle start(EventBus events) {
    HandleGroup handles = new HandleGroup();
    handles.add(() -> List.copyOf(openMenus.keySet()).forEach(this::closeMenu));
    handles.add(events.on(PlayerEvent.Joined.class, joined -> show(joined.player())));
    handles.add(events.on(PlayerEvent.Respawned.class, back -> show(back.player())));
    handles.add(events.on(PlayerEvent.Quit.class, quit -> closeMenu(quit.player().id())));
    handles.add(events.on(RunEvent.PlayerLeft.class, left -> closeMenu(left.player().id())));
    return handles;
  }

  /** Reminds those who have an offer and have shut its menu, until closed. */
  public ResourceHandle remind(Scheduler scheduler, Players players) {
    return scheduler.every(
        REMIND_EVERY,
        () ->
            players.online().stream()
                .filter(player ->
                    !openMenus.containsKey(player.id()) && !pendingChoices(player).isEmpty())
                .forEach(player -> player.tell(REMINDER)));
  }

  /** Offers powerups to these members, in a rogue-like dungeon. One who has an offer keeps it. */
  public void makeOffers(RunTransaction change, DungeonDefinition dungeon, List<Player> members) {
    if (!dungeon.has(DungeonMode.ROGUE_LIKE)) {
      return;
    }
    for (Player player : members) {
      RunMember member = change.run().member(player.id()).orElseThrow();
      if (choices(member).isEmpty()) {
        List<String> drawn =
            dungeon
                .powerups()
                .draw(id -> powerups.nextLevel(id, member.powerups()).isPresent(), random);
        change.update(run -> run.with(player.id(), member.offered(drawn)));
        change.commit().then(() -> show(player));
      }
    }
  }

  /** Reopens a player's pending offer, or tells them that they have none. */
  public void reopen(Player player) {
    if (pendingChoices(player).isEmpty()) {
      player.tell(Message.of("dungeon.offer.none"));
    }
    show(player);
  }

  private void show(Player player) {
    List<LeveledPowerup> choices = pendingChoices(player);
    if (!choices.isEmpty() && player.isOnline() && player.isAlive()) {
      closeMenu(player.id());
      Menu menu =
          PowerupOfferMenu.of(choices, choice -> pick(player, choice), () -> postpone(player));
      openMenus.put(player.id(), player.openMenu(menu));
    }
  }

  private void postpone(Player player) {
    closeMenu(player.id());
    player.tell(REMINDER);
  }

  /**
   * Checks the pick against the stored offer, since the menu may be older than the offer or the
   * run.
   */
  private void pick(Player player, LeveledPowerup choice) {
    if (!pendingChoices(player).contains(choice)) {
      player.tell(Message.of("dungeon.offer.none"));
    } else if (!records.isAccepting()) {
      player.tell(RecordRepository.UNAVAILABLE);
      postpone(player);
    } else {
      UUID run = runs.of(player.id()).orElseThrow().id();
      runs.change(run, change -> grant(change, player, choice));
    }
  }

  private void grant(RunTransaction change, Player player, LeveledPowerup choice) {
    RunMember member = change.run().member(player.id()).orElseThrow();
    change.update(s -> s.with(player.id(), member.picked(choice.powerup().id(), choice.level())));
    hooks.grant(player, choice);
    AuditLine picked = AuditLine.grant(player, "dungeon/" + change.run().id() + "/offer");
    change
        .commit()
        .then(picked.with("powerup", choice.powerup().id()).with("level", choice.level())::write);
    playerData
        .save(change.commit(), player)
        .then(
            () -> player.tell(Message.of("dungeon.offer.picked").with("powerup", choice.label())));
  }

  private List<LeveledPowerup> pendingChoices(Player player) {
    return runs.of(player.id())
        .flatMap(run -> run.member(player.id()))
        .map(this::choices)
        .orElse(List.of());
  }

  private List<LeveledPowerup> choices(RunMember member) {
    return member.offer().stream()
        .flatMap(id -> powerups.nextLevel(id, member.powerups()).stream())
        .toList();
  }

  private void closeMenu(UUID player) {
    Optional.ofNullable(openMenus.remove(player)).ifPresent(ResourceHandle::close);
  }
}
