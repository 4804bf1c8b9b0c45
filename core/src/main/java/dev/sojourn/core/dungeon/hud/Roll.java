package dev.sojourn.core.dungeon.hud;

import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.dungeon.run.Attendance;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Member;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.encounter.EncounterState;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Screens;
import dev.sojourn.core.stage.Vitals;
import dev.sojourn.core.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Builds the lines of one member's sidebar: the fights, their lives, the party and their powerups.
 */
public final class Roll {
  // So that all sections fit on a sidebar together.
  private static final int MOST_FIGHTS = 2;
  private static final int MOST_MEMBERS = 5;

  private final Powerups powerups;
  private final Attendance attendance;
  private final Vitals vitals;

  public Roll(Powerups powerups, Attendance attendance, Vitals vitals) {
    this.powerups = powerups;
    this.attendance = attendance;
    this.vitals = vitals;
  }

  List<Message> lines(Run run, Session session, UUID reader) {
    List<Message> lines = new ArrayList<>(fights(session));
    run.livesLeft(session, reader).ifPresent(left -> lines.add(line("lives").with("lives", left)));
    lines.add(line("party"));
    lines.addAll(fitted(party(session), MOST_MEMBERS));
    List<Message> held = held(session.member(reader).orElseThrow());
    if (!held.isEmpty()) {
      lines.add(line("powerups"));
      lines.addAll(fitted(held, Screens.MOST_LINES - lines.size()));
    }
    return lines;
  }

  private static List<Message> fights(Session session) {
    if (!session.contested()) {
      return List.of(line("cleared"));
    }
    return fitted(
        new TreeMap<>(session.progress().hazards())
            .values().stream().map(hazard -> wave(hazard.fight())).toList(),
        MOST_FIGHTS);
  }

  private static Message wave(EncounterState fight) {
    return line("wave")
        .with("wave", fight.wave() + 1)
        .with("waves", fight.waves().size())
        .with("mobs", fight.owed().size());
  }

  private List<Message> party(Session session) {
    List<Message> lines = new ArrayList<>();
    attendance.online(session).forEach(player -> lines.add(member(player)));
    int away = session.members().size() - lines.size();
    if (away > 0) {
      lines.add(line("offline").with("count", away));
    }
    return lines;
  }

  private Message member(Player player) {
    int hearts = (int) Math.ceil(vitals.health(player) / 2);
    return line("member").with("player", player.name()).with("hearts", hearts);
  }

  private List<Message> held(Member member) {
    return Stream.concat(
            member.offer().isEmpty() ? Stream.of() : Stream.of(line("offer")),
            powerups.boons(member.powerups()).stream()
                .map(boon -> line("powerup").with("powerup", boon.label())))
        .toList();
  }

  /** Cuts the list to {@code most} lines. If any are left out, the last line says how many. */
  private static List<Message> fitted(List<Message> lines, int most) {
    if (lines.size() <= most) {
      return lines;
    }
    Message rest = line("more").with("count", lines.size() - most + 1);
    return Stream.concat(lines.stream().limit(most - 1), Stream.of(rest)).toList();
  }

  private static Message line(String key) {
    return Message.of("dungeon.sidebar." + key);
  }
}
