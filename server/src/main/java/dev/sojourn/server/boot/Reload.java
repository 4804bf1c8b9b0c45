package dev.sojourn.server.boot;

import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.text.Message;
import dev.sojourn.core.text.Messages;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.server.access.Access;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the owner's files again, off the tick, and applies all of them or none. */
final class Reload {
  private static final Logger LOG = LoggerFactory.getLogger(Reload.class);

  private final Blueprint atStart;
  private final Supplier<Blueprint> reread;
  private final Scheduler scheduler;
  private final Messages messages;
  private final Access access;
  private final RunningSystems systems;
  private boolean reading;

  Reload(
      Blueprint atStart,
      Supplier<Blueprint> reread,
      Scheduler scheduler,
      Messages messages,
      Access access,
      RunningSystems systems) {
    this.atStart = atStart;
    this.reread = reread;
    this.scheduler = scheduler;
    this.messages = messages;
    this.access = access;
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
        blueprint -> apply(sender, blueprint),
        failure -> refuse(sender, failure));
  }

  private void apply(Sender sender, Blueprint blueprint) {
    reading = false;
    messages.replace(blueprint.catalog());
    access.reload(blueprint.access());
    systems.reload(blueprint);
    blueprint.warnings().forEach(warning -> LOG.warn("{}", warning));
    if (!blueprint.server().equals(atStart.server())
        || !blueprint.play().equals(atStart.play())
        || !blueprint.systems().equals(atStart.systems())) {
      sender.tell(Message.of("server.reload.needs-restart"));
    }
    sender.tell(Message.of("server.reload.done").with("warnings", blueprint.warnings().size()));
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
