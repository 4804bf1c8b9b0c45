package dev.sojourn.core.dungeon.entry;

import dev.sojourn.core.dungeon.definition.Trigger;
import dev.sojourn.core.dungeon.kit.Lockers;
import dev.sojourn.core.dungeon.run.Building;
import dev.sojourn.core.dungeon.run.Ranking;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.run.RunEvent;
import dev.sojourn.core.dungeon.script.Cue;
import dev.sojourn.core.dungeon.script.Scripts;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Member;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.dungeon.session.Timeline;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Fee;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.text.Message;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * Makes a player who has arrived a member of the run, in one commit with their saved state, their
 * entry fee and their kit.
 */
public final class Admissions {
  private final Sessions sessions;
  private final Scripts scripts;
  private final Overture overture;
  private final Toll toll;
  private final Lockers lockers;
  private final Ranking ranking;
  private final Accounts accounts;
  private final GameTime time;
  private final Events events;
  private final Consumer<Run> launch;
  private final RandomGenerator random;

  /** {@code launch} takes ownership of a new run's placed layout, and starts the run. */
  public Admissions(
      Sessions sessions,
      Scripts scripts,
      Overture overture,
      Toll toll,
      Lockers lockers,
      Ranking ranking,
      Accounts accounts,
      GameTime time,
      Events events,
      Consumer<Run> launch,
      RandomGenerator random) {
    this.sessions = sessions;
    this.scripts = scripts;
    this.overture = overture;
    this.toll = toll;
    this.lockers = lockers;
    this.ranking = ranking;
    this.accounts = accounts;
    this.time = time;
    this.events = events;
    this.launch = launch;
    this.random = random;
  }

  void found(Entry entry, Building building, Fee fee) {
    Run run = new Run(new UUID(random.nextLong(), random.nextLong()), building);
    launch.accept(run);
    Timeline timeline = Timeline.starting(time.now(), run.dungeon().timeLimit());
    sessions.open(
        Session.opening(run.id(), entry.booking(), building.plot(), timeline),
        change -> {
          seat(change, entry, run, fee);
          new RunEvent.SessionStarted(change.session()).follow(change, events);
          welcome(change, entry.player(), run);
        });
  }

  void join(Entry entry, Run run, Fee fee) {
    sessions.change(
        run.id(),
        change -> {
          seat(change, entry, run, fee);
          welcome(change, entry.player(), run);
        });
  }

  private void seat(Change change, Entry entry, Run run, Fee fee) {
    Player player = entry.player();
    if (change.session().contested()) {
      change.update(session -> session.with(player.id(), Member.NEW));
      toll.take(change.commit(), player, run.dungeon().id(), entry.requirements(), fee);
      long cost = entry.requirements().cost();
      if (cost > 0) {
        change.record(payments -> payments.withFee(player.id(), cost));
      }
      if (entry.isByStaff() || ranking.hasStaffPowers(player)) {
        change.update(Session::unranked);
      }
    } else {
      // Admit them as an onlooker. Otherwise an extraction whose members are offline would block
      // the gateway.
      change.update(session -> session.with(player.id(), Member.ONLOOKER));
      change.commit().then(() -> player.tell(Message.of("dungeon.onlooker")));
    }
    run.dungeon().terms().kit().ifPresent(kit -> lockers.checkIn(change.commit(), player, kit));
    accounts.save(change.commit(), player);
  }

  private void welcome(Change change, Player player, Run run) {
    new RunEvent.PlayerEntered(change.session(), player).follow(change, events);
    overture.play(change, run, player);
    Cue cue = Cue.by(player, run.building().plot().arrival());
    scripts.fire(change, run, new Trigger.PlayerEntered(), cue);
  }
}
