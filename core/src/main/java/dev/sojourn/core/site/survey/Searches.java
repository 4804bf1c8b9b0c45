package dev.sojourn.core.site.survey;

import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.text.Message;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps each player to one search at a time, however fast they click. */
final class Searches {
  private static final Logger LOG = LoggerFactory.getLogger(Searches.class);

  private final Executor tick;
  private final Set<Player> searching = new HashSet<>();

  Searches(Executor tick) {
    this.tick = tick;
  }

  /** Calls {@code then} on the tick thread, unless the player has left or was already searching. */
  void run(
      Player player,
      Supplier<CompletableFuture<Optional<Host>>> search,
      Consumer<Optional<Host>> then) {
    if (searching.contains(player)) {
      return;
    }
    Futures.then(
        search.get(),
        tick,
        host -> {
          searching.remove(player);
          if (player.isOnline()) {
            then.accept(host);
          }
        },
        failure -> {
          searching.remove(player);
          LOG.warn("The search for a site near {} failed: {}", player.name(), failure.toString());
          player.tell(Message.of("site.survey.failed"));
        });
    searching.add(player);
  }
}
