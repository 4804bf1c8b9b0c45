package dev.sojourn.bench.load;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Connects clients and starts their activities, with the commands that a player would type. */
final class LoadClientLauncher {
  /** Everyone arrives at one spawn, so only a few parties are set up at once. */
  private static final int PARTIES_AT_ONCE = 6;

  /**
   * Coprime to the teleport period and near its golden section, which spreads any number of clients
   * evenly.
   */
  private static final int STAGGER_TICKS = 73;

  private final LoadTarget loadTarget;
  private final LoadClientPool loadClientPool;
  private LoadMix present = new LoadMix(0);

  LoadClientLauncher(LoadTarget loadTarget, LoadClientPool loadClientPool) {
    this.loadTarget = loadTarget;
    this.loadClientPool = loadClientPool;
  }

  /**
   * Adds clients up to this mix, and returns once all are playing.
   *
   * @throws LoadSetupException if one of them cannot be set up
   */
  void growTo(LoadMix wanted) {
    List<Runnable> work = new ArrayList<>();
    for (int site = present.sites(); site < wanted.sites(); site++) {
      work.add(() -> fight(loadTarget::activateSite));
    }
    for (int run = present.runs(); run < wanted.runs(); run++) {
      work.add(() -> fight(loadTarget::enterDungeon));
    }
    IntStream.range(present.roamers(), wanted.roamers()).forEach(n -> work.add(() -> roam(n)));
    ExecutorService executor = Executors.newFixedThreadPool(PARTIES_AT_ONCE);
    try {
      work.stream()
          .map(task -> CompletableFuture.runAsync(task, executor))
          .toList()
          .forEach(CompletableFuture::join);
    } catch (CompletionException e) {
      throw e.getCause() instanceof LoadSetupException loadSetupException ? loadSetupException : e;
    } finally {
      executor.shutdownNow();
    }
    present = wanted;
  }

  private void fight(Consumer<LoadClientParty> send) {
    List<LoadClient> members =
        IntStream.range(0, LoadMix.PARTY_SIZE).mapToObj(_ -> loadClientPool.connect()).toList();
    members.forEach(LoadClient::awaitSpawn);
    send.accept(new LoadClientParty(members));
    members.forEach(member -> member.play(new FighterBehaviour()));
  }

  private void roam(int number) {
    LoadClient client = loadClientPool.connect();
    client.awaitSpawn();
    client.play(new RtpWalkerBehaviour(number * STAGGER_TICKS, loadClientPool));
  }
}
