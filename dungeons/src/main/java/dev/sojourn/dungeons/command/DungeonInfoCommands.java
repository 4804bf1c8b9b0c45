package dev.sojourn.dungeons.command;

import dev.sojourn.common.command.ChatPage;
import dev.sojourn.common.storage.GameTickCounter;
import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.definition.DungeonMode;
import dev.sojourn.dungeons.definition.DungeonRegistry;
import dev.sojourn.dungeons.offer.PowerupOfferService;
import dev.sojourn.dungeons.portal.DungeonGateway;
import dev.sojourn.dungeons.portal.GatewayRegistry;
import dev.sojourn.dungeons.powerup.LeveledPowerup;
import dev.sojourn.dungeons.powerup.PowerupRegistry;
import dev.sojourn.dungeons.run.LiveRunRegistry;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunCountdown;
import dev.sojourn.dungeons.state.RunMember;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.gameplay.encounter.EncounterState;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.Sender;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/** The read-only subcommands of {@code /dungeon}: list, status and sessions. */
public final class DungeonInfoCommands {
  static final Message NOT_IN_A_RUN = Message.of("dungeon.status.none");

  private final DungeonRegistry registry;
  private final PowerupRegistry powerups;
  private final RunRepository runs;
  private final LiveRunRegistry liveRuns;
  private final GatewayRegistry gateways;
  private final Players players;
  private final GameTickCounter time;

  public DungeonInfoCommands(
      DungeonRegistry registry,
      PowerupRegistry powerups,
      RunRepository runs,
      LiveRunRegistry liveRuns,
      GatewayRegistry gateways,
      Players players,
      GameTickCounter time) {
    this.registry = registry;
    this.powerups = powerups;
    this.runs = runs;
    this.liveRuns = liveRuns;
    this.gateways = gateways;
    this.players = players;
    this.time = time;
  }

  List<String> dungeonIds() {
    return registry.all().stream().map(DungeonDefinition::id).toList();
  }

  List<String> runIds() {
    return runs.all().stream().map(run -> run.id().toString()).toList();
  }

  void list(Sender sender, ChatPage page) {
    sender.tell(Message.of(dungeonIds().isEmpty() ? "dungeon.list.none" : "dungeon.list.heading"));
    Map<String, List<DungeonGateway>> byDungeon =
        gateways.all().stream().collect(Collectors.groupingBy(DungeonGateway::dungeon));
    List<Message> lines = new ArrayList<>();
    for (DungeonDefinition dungeon : registry.all()) {
      lines.add(
          Message.of("dungeon.list.line")
              .with("dungeon", dungeon.title())
              .with("id", dungeon.id())
              .with("difficulty", dungeon.difficulty().label())
              .with("modes", dungeon.modes().stream().sorted().map(DungeonMode::label).toList()));
      lines.addAll(EntryRulesText.of(dungeon.entryRules(), registry));
      for (DungeonGateway gateway : byDungeon.getOrDefault(dungeon.id(), List.of())) {
        lines.add(Message.of("dungeon.list.gateway").with("place", gateway.entrance().toString()));
      }
    }
    page.tell(sender, lines, "/dungeon list");
  }

  void status(Player player) {
    runs.of(player.id())
        .map(run -> status(run, player.id()))
        .orElse(List.of(NOT_IN_A_RUN))
        .forEach(player::tell);
  }

  void sessions(Sender sender, ChatPage page) {
    sender.tell(Message.of("dungeon.sessions.heading").with("count", runs.all().size()));
    page.tell(sender, runs.all().stream().map(this::line).toList(), "/dungeon sessions");
  }

  private Message line(DungeonRun run) {
    String state = run.inProgress() ? "active" : run.active() ? "extracting" : "ended";
    return Message.of("dungeon.sessions.line")
        .with("id", run.id().toString())
        .with("dungeon", run.origin().dungeon())
        .with("state", Message.of("dungeon.sessions." + state))
        .with("slot", run.placement().slot().number())
        .with("seed", run.placement().seed())
        .with("members", names(run));
  }

  private List<Message> status(DungeonRun run, UUID viewer) {
    RunMember member = run.member(viewer).orElseThrow();
    List<Message> lines = new ArrayList<>();
    lines.add(
        Message.of("dungeon.status.heading")
            .with("dungeon", registry.title(run.origin().dungeon()))
            .with("id", run.id().toString()));
    lines.add(Message.of("dungeon.status.members").with("members", names(run)));
    liveRuns
        .of(run)
        .flatMap(live -> live.livesLeft(run, viewer))
        .ifPresent(lives -> lines.add(Message.of("dungeon.status.lives").with("lives", lives)));
    run.timeline().deadline().ifPresent(limit -> lines.add(timeLeftLine("time", limit)));
    run.timeline().extraction().ifPresent(wait -> lines.add(timeLeftLine("extraction", wait)));
    if (run.inProgress()) {
      run.progress().hazards().values().forEach(hazard -> lines.add(wave(hazard.fight())));
    }
    List<Message> held =
        powerups.atLevels(member.powerups()).stream().map(LeveledPowerup::label).toList();
    if (!held.isEmpty()) {
      lines.add(Message.of("dungeon.status.powerups").with("powerups", held));
    }
    if (!member.offer().isEmpty()) {
      lines.add(PowerupOfferService.REMINDER);
    }
    return lines;
  }

  private Message timeLeftLine(String key, RunCountdown countdown) {
    return Message.of("dungeon.status." + key).with("time", countdown.left(time.now()));
  }

  private static Message wave(EncounterState fight) {
    return Message.of("dungeon.status.wave")
        .with("wave", fight.wave() + 1)
        .with("waves", fight.waves().size())
        .with("mobs", fight.remaining().size());
  }

  /** The members' names. An offline member is shown by id. */
  private List<String> names(DungeonRun run) {
    return run.members().keySet().stream()
        .map(id -> players.find(id).map(Player::name).orElseGet(id::toString))
        .sorted()
        .toList();
  }
}
