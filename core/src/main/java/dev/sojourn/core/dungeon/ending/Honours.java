package dev.sojourn.core.dungeon.ending;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.run.Attendance;
import dev.sojourn.core.dungeon.session.BestTime;
import dev.sojourn.core.dungeon.session.BestTimes;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Clears;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Timeline;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.stream.Collectors;

/** Records a completed run for good: who has cleared the dungeon, and how quickly. */
public final class Honours {
  private final Attendance attendance;
  private final Clears clears;
  private final BestTimes times;

  public Honours(Attendance attendance, Clears clears, BestTimes times) {
    this.attendance = attendance;
    this.clears = clears;
    this.times = times;
  }

  /** A run that an operator completed before its extraction has no time. */
  void confer(Change change, Definition dungeon) {
    Session session = change.session();
    attendance.credited(session, dungeon).forEach(id -> clears.add(change.commit(), id, session));
    Timeline timeline = session.timeline();
    timeline.extraction().ifPresent(wait -> rank(change, wait.from() - timeline.startedAt()));
  }

  private void rank(Change change, long ticks) {
    List<Player> team =
        attendance.online(change.session()).stream()
            .filter(player -> change.session().isEarner(player.id()))
            .toList();
    if (team.isEmpty()) {
      return;
    }
    BestTime time =
        new BestTime(ticks, team.stream().collect(Collectors.toMap(Player::id, Player::name)));
    Message news =
        times
            .submit(change.commit(), change.session().booking().dungeon(), time)
            .map(place -> Message.of("dungeon.top.placed").with("place", place))
            .orElse(Message.of("dungeon.top.unplaced"))
            .with("time", time.time());
    change.commit().then(() -> team.forEach(player -> player.tell(news)));
  }
}
