package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Player;

/**
 * An event in a run. It is published on the tick thread once it is durable, with the run's state
 * after that change. A listener cannot cancel it, and one that throws does not stop the run.
 */
public sealed interface RunEvent {
  Session session();

  record SessionStarted(Session session) implements RunEvent {}

  record PlayerEntered(Session session, Player player) implements RunEvent {}

  /** No hazard is left. */
  record HazardCleared(Session session) implements RunEvent {}

  record ExtractionStarted(Session session) implements RunEvent {}

  record SessionFinished(Session session, Ending ending) implements RunEvent {}

  record PlayerLeft(Session session, Player player, Exit exit) implements RunEvent {}

  /** Publishes this event once the change is durable. */
  default void follow(Change change, Events events) {
    change.commit().then(() -> events.publish(this));
  }
}
