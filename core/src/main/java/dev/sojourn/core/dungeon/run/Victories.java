package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.session.BestTime;
import dev.sojourn.core.dungeon.session.BestTimes;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Clears;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Timeline;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * Stores a run's reward, clear and best time in the commit that wins it, so that nothing during the
 * extraction can take them away.
 */
public final class Victories {
  private final Attendance attendance;
  private final Payroll payroll;
  private final Clears clears;
  private final BestTimes times;

  public Victories(Attendance attendance, Payroll payroll, Clears clears, BestTimes times) {
    this.attendance = attendance;
    this.payroll = payroll;
    this.clears = clears;
    this.times = times;
  }

  /** Awards the win to every member who is eligible now. */
  public void award(Change change, Definition dungeon) {
    award(change, dungeon, attendance.credited(change.session(), dungeon));
  }

  /**
   * Awards the win to these players. A run that an operator completes before its extraction sets no
   * best time.
   */
  public void award(Change change, Definition dungeon, List<UUID> winners) {
    change.record(payments -> payments.withWinners(winners));
    for (UUID winner : winners) {
      clears.add(change.commit(), winner, change.session());
      dungeon.credit().reward().ifPresent(prize -> payroll.payWinner(change, winner, prize));
    }
    Timeline timeline = change.session().timeline();
    timeline.extraction().ifPresent(wait -> rank(change, wait.from() - timeline.startedAt()));
  }

  private void rank(Change change, long ticks) {
    Session session = change.session();
    List<Player> team =
        attendance.online(session).stream()
            .filter(player -> session.isEarner(player.id()))
            .toList();
    if (team.isEmpty()) {
      return;
    }
    BestTime time =
        new BestTime(ticks, team.stream().collect(Collectors.toMap(Player::id, Player::name)));
    Message news =
        session.ranked()
            ? times
                .submit(change.commit(), session.booking().dungeon(), time)
                .map(place -> Message.of("dungeon.top.placed").with("place", place))
                .orElse(Message.of("dungeon.top.unplaced"))
            : Message.of("dungeon.top.unranked");
    change.commit().then(() -> team.forEach(player -> player.tell(news.with("time", time.time()))));
  }
}
