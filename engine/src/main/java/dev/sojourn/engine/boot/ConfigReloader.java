package dev.sojourn.engine.boot;

import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.platform.FutureCallbacks;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.Sender;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the owner's files again, off the tick, and applies all of them or none. */
final class ConfigReloader {
  private static final Logger LOG = LoggerFactory.getLogger(ConfigReloader.class);

  private final SystemsConfig atStart;
  private final Supplier<ReloadedConfig> reread;
  private final Scheduler scheduler;
  private final MessageRenderer messages;
  private final RunningSystems systems;
  private boolean reading;

  ConfigReloader(
      SystemsConfig atStart,
      Supplier<ReloadedConfig> reread,
      Scheduler scheduler,
      MessageRenderer messages,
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
    FutureCallbacks.then(
        CompletableFuture.supplyAsync(reread, scheduler.offThread()),
        scheduler.global(),
        reloaded -> apply(sender, reloaded),
        failure -> refuse(sender, failure));
  }

  private void apply(Sender sender, ReloadedConfig reloaded) {
    SystemsConfig rules = reloaded.rules();
    reading = false;
    messages.replace(rules.catalog());
    reloaded.applyHostSettings().run();
    systems.reload(rules);
    reloaded.warnings().forEach(warning -> LOG.warn("{}", warning));
    if (reloaded.needsRestart() || !rules.systems().equals(atStart.systems())) {
      sender.tell(Message.of("server.reload.needs-restart"));
    }
    sender.tell(Message.of("server.reload.done").with("warnings", reloaded.warnings().size()));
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
