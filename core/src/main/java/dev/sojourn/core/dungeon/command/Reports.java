package dev.sojourn.core.dungeon.command;

import dev.sojourn.core.command.Page;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.definition.Mode;
import dev.sojourn.core.dungeon.offer.Offers;
import dev.sojourn.core.dungeon.portal.Gateway;
import dev.sojourn.core.dungeon.portal.Gateways;
import dev.sojourn.core.dungeon.powerup.Boon;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.dungeon.run.Runs;
import dev.sojourn.core.dungeon.session.Countdown;
import dev.sojourn.core.dungeon.session.Member;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.encounter.EncounterState;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/** The read-only subcommands of {@code /dungeon}: list, status and sessions. */
public final class Reports {
  static final Message NOT_IN_A_RUN = Message.of("dungeon.status.none");

  private final Definitions definitions;
  private final Powerups powerups;
  private final Sessions sessions;
  private final Runs runs;
  private final Gateways gateways;
  private final Players players;
  private final GameTime time;

  public Reports(
      Definitions definitions,
      Powerups powerups,
      Sessions sessions,
      Runs runs,
      Gateways gateways,
      Players players,
      GameTime time) {
    this.definitions = definitions;
    this.powerups = powerups;
    this.sessions = sessions;
    this.runs = runs;
    this.gateways = gateways;
    this.players = players;
    this.time = time;
  }

  List<String> dungeonIds() {
    return definitions.all().stream().map(Definition::id).toList();
  }

  List<String> runIds() {
    return sessions.all().stream().map(session -> session.id().toString()).toList();
  }

  void list(Sender sender, Page page) {
    sender.tell(Message.of(dungeonIds().isEmpty() ? "dungeon.list.none" : "dungeon.list.heading"));
    Map<String, List<Gateway>> byDungeon =
        gateways.all().stream().collect(Collectors.groupingBy(Gateway::dungeon));
    List<Message> lines = new ArrayList<>();
    for (Definition dungeon : definitions.all()) {
      lines.add(
          Message.of("dungeon.list.line")
              .with("dungeon", dungeon.title())
              .with("id", dungeon.id())
              .with("difficulty", dungeon.difficulty().label())
              .with("modes", dungeon.modes().stream().sorted().map(Mode::label).toList()));
      lines.addAll(Notice.of(dungeon.terms(), definitions));
      for (Gateway gateway : byDungeon.getOrDefault(dungeon.id(), List.of())) {
        lines.add(Message.of("dungeon.list.gateway").with("place", gateway.entrance().toString()));
      }
    }
    page.tell(sender, lines, "/dungeon list");
  }

  void status(Player player) {
    sessions
        .of(player.id())
        .map(session -> status(session, player.id()))
        .orElse(List.of(NOT_IN_A_RUN))
        .forEach(player::tell);
  }

  void sessions(Sender sender, Page page) {
    sender.tell(Message.of("dungeon.sessions.heading").with("count", sessions.all().size()));
    page.tell(sender, sessions.all().stream().map(this::line).toList(), "/dungeon sessions");
  }

  private Message line(Session session) {
    String state = session.contested() ? "active" : session.active() ? "extracting" : "ended";
    return Message.of("dungeon.sessions.line")
        .with("id", session.id().toString())
        .with("dungeon", session.booking().dungeon())
        .with("state", Message.of("dungeon.sessions." + state))
        .with("slot", session.plot().slot().number())
        .with("seed", session.plot().seed())
        .with("members", names(session));
  }

  private List<Message> status(Session session, UUID reader) {
    Member member = session.member(reader).orElseThrow();
    List<Message> lines = new ArrayList<>();
    lines.add(
        Message.of("dungeon.status.heading")
            .with("dungeon", definitions.title(session.booking().dungeon()))
            .with("id", session.id().toString()));
    lines.add(Message.of("dungeon.status.members").with("members", names(session)));
    runs.of(session)
        .flatMap(run -> run.livesLeft(session, reader))
        .ifPresent(lives -> lines.add(Message.of("dungeon.status.lives").with("lives", lives)));
    session.timeline().deadline().ifPresent(limit -> lines.add(left("time", limit)));
    session.timeline().extraction().ifPresent(wait -> lines.add(left("extraction", wait)));
    if (session.contested()) {
      session.progress().hazards().values().forEach(hazard -> lines.add(wave(hazard.fight())));
    }
    List<Message> held = powerups.boons(member.powerups()).stream().map(Boon::label).toList();
    if (!held.isEmpty()) {
      lines.add(Message.of("dungeon.status.powerups").with("powerups", held));
    }
    if (!member.offer().isEmpty()) {
      lines.add(Offers.REMINDER);
    }
    return lines;
  }

  private Message left(String key, Countdown countdown) {
    return Message.of("dungeon.status." + key).with("time", countdown.left(time.now()));
  }

  private static Message wave(EncounterState fight) {
    return Message.of("dungeon.status.wave")
        .with("wave", fight.wave() + 1)
        .with("waves", fight.waves().size())
        .with("mobs", fight.owed().size());
  }

  /** The members' names. An offline member is shown by id. */
  private List<String> names(Session session) {
    return session.members().keySet().stream()
        .map(id -> players.find(id).map(Player::name).orElseGet(id::toString))
        .sorted()
        .toList();
  }
}
