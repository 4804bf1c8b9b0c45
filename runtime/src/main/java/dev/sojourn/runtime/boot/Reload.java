package dev.sojourn.runtime.boot;

import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.text.Message;
import dev.sojourn.core.text.Messages;
import dev.sojourn.formats.document.InputException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the owner's files again, off the tick, and applies all of them or none. */
final class Reload {
  private static final Logger LOG = LoggerFactory.getLogger(Reload.class);

  private final Rulebook atStart;
  private final Supplier<Revision> reread;
  private final Scheduler scheduler;
  private final Messages messages;
  private final RunningSystems systems;
  private boolean reading;

  Reload(
      Rulebook atStart,
      Supplier<Revision> reread,
      Scheduler scheduler,
      Messages messages,
      RunningSystems systems) {
    this.atStart = atStart;
    this.reread = reread;
    this.scheduler = scheduler;
    this.messages = messages;
    this.systems = systems;
  }

  /** On the tick. */
  void run(Sender sender) {
    if (reading) {
      sender.tell(Message.of("server.reload.busy"));
      return;
    }
    reading = true;
    Futures.then(
        CompletableFuture.supplyAsync(reread, scheduler.offThread()),
        scheduler.global(),
        revision -> apply(sender, revision),
        failure -> refuse(sender, failure));
  }

  private void apply(Sender sender, Revision revision) {
    Rulebook rules = revision.rules();
    reading = false;
    messages.replace(rules.catalog());
    revision.applyOwn().run();
    systems.reload(rules);
    revision.warnings().forEach(warning -> LOG.warn("{}", warning));
    if (revision.needsRestart() || !rules.systems().equals(atStart.systems())) {
      sender.tell(Message.of("server.reload.needs-restart"));
    }
    sender.tell(Message.of("server.reload.done").with("warnings", revision.warnings().size()));
  }

  private void refuse(Sender sender, Throwable failure) {
    reading = false;
    if (!(failure instanceof InputException)) {
      LOG.error("A reload failed", failure);
    }
    sender.tell(
        Message.of("server.reload.failed").with("reason", String.valueOf(failure.getMessage())));
  }
}
